<!-- @component Wherever a leap can meet the bank: a whirlpool, or a bare spot. -->
<script lang="ts">
  import type { TopFrogCatalogue } from "../../protocol";
  import { range } from "../../shared/words";
  import Whirlpool from "./art/Whirlpool.svelte";
  import { bank, bankSpot, DIRECTIONS, placed, STEPS, type Direction } from "./geometry";

  let { catalogue }: { catalogue: TopFrogCatalogue } = $props();

  const { rows, columns, spaces, whirlpool_rows, whirlpool_columns } = $derived(catalogue);
  const ends = (sides: Direction[], space: number, whirls: boolean) => sides.map((side) => ({ side, space, whirls }));
  const all = $derived([
    ...range(rows).flatMap((row) => ends(["west", "east"], row * columns, whirlpool_rows.includes(row))),
    ...range(columns).flatMap((column) => ends(["north", "south"], column, whirlpool_columns.includes(column))),
  ]);
  const corners = $derived.by(() => {
    const diagonals = DIRECTIONS.filter((side) => !STEPS[side].includes(0));
    const lines = range(spaces.length).flatMap((space) => ends(diagonals, space, false));
    return [...new Map(lines.map((line) => [bankSpot(catalogue, line.space, line.side), line])).values()];
  });
</script>

{#each [...all, ...corners] as { side, space, whirls } (`${side} ${space}`)}
  <span
    class={{ whirlpool: whirls }}
    data-spot={bankSpot(catalogue, space, side)}
    style="{placed(catalogue, bank(catalogue, space, side))}; --x: {STEPS[side][0]}; --y: {STEPS[side][1]}"
  >
    {#if whirls}<Whirlpool />{/if}
  </span>
{/each}

<!-- The log names spaces by these. -->
<div aria-hidden="true">
  {#each range(columns) as column (column)}
    <small class="letter" style={placed(catalogue, [column + 0.2, 0])}>{spaces[column][0]}</small>
  {/each}
  {#each range(rows) as row (row)}
    <small class="number" style={placed(catalogue, [0, row + 0.17])}>{spaces[row * columns].slice(1)}</small>
  {/each}
</div>

<style>
  div {
    display: contents;
  }
  small {
    position: absolute;
    font-size: var(--small);
    line-height: 1;
    white-space: nowrap;
  }
  .letter {
    translate: -50% -90%;
  }
  .number {
    translate: -100% -50%;
  }
  span {
    position: absolute;
    z-index: 1;
    width: calc(var(--margin) * 1.8);
    aspect-ratio: 1;
    translate: calc(-50% + var(--x) * 34%) calc(-50% + var(--y) * 34%);
    overflow: clip;
    pointer-events: none;
  }
</style>
