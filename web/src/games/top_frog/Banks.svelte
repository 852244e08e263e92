<!-- @component Both ends of every row and column: a whirlpool, or a bare bank that only marks a spot. -->
<script lang="ts">
  import type { TopFrogCatalogue } from "../../protocol";
  import { range } from "../../shared/words";
  import Whirlpool from "./art/Whirlpool.svelte";
  import { bank, bankSpot, placed, STEPS, type Direction } from "./geometry";

  let { catalogue }: { catalogue: TopFrogCatalogue } = $props();

  const { rows, columns, whirlpool_rows, whirlpool_columns } = $derived(catalogue);
  const ends = (sides: Direction[], space: number, whirls: boolean) => sides.map((side) => ({ side, space, whirls }));
  const all = $derived([
    ...range(rows).flatMap((row) => ends(["west", "east"], row * columns, whirlpool_rows.includes(row))),
    ...range(columns).flatMap((column) => ends(["north", "south"], column, whirlpool_columns.includes(column))),
  ]);
</script>

{#each all as { side, space, whirls } (`${side} ${space}`)}
  <span
    class={{ whirlpool: whirls }}
    data-spot={bankSpot(catalogue, space, side)}
    style="{placed(catalogue, bank(catalogue, space, side))}; --x: {STEPS[side][0]}; --y: {STEPS[side][1]}"
  >
    {#if whirls}<Whirlpool />{/if}
  </span>
{/each}

<style>
  span {
    position: absolute;
    z-index: 1;
    width: calc(var(--margin) * 1.75);
    aspect-ratio: 1;
    translate: calc(-50% + var(--x) * 22%) calc(-50% + var(--y) * 22%);
    overflow: clip;
    pointer-events: none;
  }
</style>
