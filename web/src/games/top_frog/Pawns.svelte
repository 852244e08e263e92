<!-- @component The pawns on their spaces. While a round is resolved, each holds up what it played or caught. -->
<script lang="ts">
  import type { Acting } from "./acting.svelte";
  import { middle, placed, STEPS } from "./geometry";
  import Pawn from "./Pawn.svelte";
  import Played from "./Played.svelte";
  import type { Scene } from "./types";

  let { view, catalogue, table, acting }: Scene & { acting: Acting } = $props();

  const resolving = $derived(view.phase === "regain" || view.phase === "decide");

  /** Pawns that share a space stand in a row from its left, and from four up in two rows. */
  function perch(seat: number): string {
    const { space } = view.seats[seat];
    const here = view.seats.flatMap((player, other) => (player.space === space ? [other] : []));
    const inRow = here.length > 3 ? Math.ceil(here.length / 2) : 3;
    const [place, [x, y]] = [here.indexOf(seat), middle(catalogue, space)];
    const down = here.length > 3 ? (place < inRow ? -0.14 : 0.22) : -0.01;
    return placed(catalogue, [x - 0.3 + 0.27 * (place % inRow), y + down]);
  }
</script>

{#each view.seats as player, seat (seat)}
  {const [x, y] = $derived(acting.bump?.seat === seat ? STEPS[acting.bump.direction] : [0, 0])}
  <span
    class={["perch", { bumping: x || y, diving: acting.diving === seat, acts: acting.seats.includes(seat) }]}
    style="{perch(seat)}; --x: {x}; --y: {y}"
    data-spot="pawn {seat}"
    data-card={acting.leaper === seat ? undefined : `pawn ${seat}`}
  >
    <Pawn {table} {seat} />
    <span class="played" data-spot="played {seat}">
      {#if resolving}<Played {catalogue} {player} />{/if}
    </span>
  </span>
{/each}

<style>
  .perch {
    position: absolute;
    z-index: 3;
    width: var(--pawn);
    margin: calc(var(--pawn) / -2);
    margin-top: calc(var(--pawn) / -2 - var(--lift, 0px));
    pointer-events: none;
  }
  .acts {
    z-index: 4;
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
