<!-- @component The pawns on their spaces. While a round is resolved, each holds up what it played or caught. -->
<script lang="ts">
  import type { Acting } from "./acting.svelte";
  import { holdsCatch } from "./explain";
  import { middle, placed, STEPS } from "./geometry";
  import Pawn from "./Pawn.svelte";
  import Played from "./Played.svelte";
  import type { Scene } from "./types";

  let { view, catalogue, table, acting }: Scene & { acting: Acting } = $props();

  const resolving = $derived(["regain", "decide", "ask", "peek"].includes(view.phase));

  const acts = (seat: number) => acting.seats.includes(seat) || (!table.playing && view.question?.rival === seat);

  /** Pawns stand in one or two rows, which start from the card's marks, so that they never hide its colour. */
  function perch(seat: number): string {
    const { space } = view.seats[seat];
    const here = view.seats.flatMap((player, other) => (player.space === space ? [other] : []));
    const inRow = here.length > 2 ? Math.ceil(here.length / 2) : here.length;
    const [place, [x, y]] = [here.indexOf(seat), middle(catalogue, space)];
    const row = here.length > 2 ? (place < inRow ? -0.5 : 0.5) : 0;
    const slot = `--row: ${row}; --column: ${place % inRow}; --gaps: ${Math.max(inRow - 1, 1)}`;
    return `${placed(catalogue, [x - 0.5, y - 0.1])}; ${slot}`;
  }
</script>

{#each view.seats as player, seat (seat)}
  {const [x, y] = $derived(acting.bump?.seat === seat ? STEPS[acting.bump.direction] : [0, 0])}
  <span
    class={["perch", { bumping: x || y, diving: acting.diving === seat, own: seat === view.seat, acts: acts(seat) }]}
    style="{perch(seat)}; --x: {x}; --y: {y}"
    data-spot="pawn {seat}"
    data-card={acting.leaper === seat ? undefined : `pawn ${seat}`}
  >
    <Pawn {table} {seat} hungry={view.phase === "select" && holdsCatch(catalogue, player)} />
    <span class="played" data-spot="played {seat}">
      {#if resolving}<Played {catalogue} {player} />{/if}
    </span>
  </span>
{/each}

<style>
  .perch {
    --start: calc(var(--marks) + 3 * var(--inset));
    --step: min(var(--pawn) * 1.05, (var(--across) - var(--start) - var(--pawn)) / var(--gaps));
    position: absolute;
    z-index: 3;
    width: var(--pawn);
    margin: calc((var(--row) * 0.85 - 0.5) * var(--pawn)) 0 0 calc(var(--start) + var(--column) * var(--step));
    pointer-events: none;
  }
  .own {
    z-index: 4;
  }
  .acts {
    z-index: 5;
  }
  .diving {
    visibility: hidden;
  }
  .bumping {
    animation: bump 0.2s 2 alternate ease-in;
  }
  .played {
    position: absolute;
    bottom: 88%;
    left: 10%;
    width: 80%;
    height: 96%;
    transform-origin: bottom;
    transition: scale 0.15s;
  }
  .acts .played {
    scale: 1.3;
  }
  @keyframes bump {
    to {
      translate: calc(var(--x) * 110%) calc(var(--y) * 110%);
    }
  }
</style>
