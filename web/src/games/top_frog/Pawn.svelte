<!-- @component A player's pawn, as wide as its parent: their frog on a disc, with the start of their name. -->
<script lang="ts">
  import type { TableSide } from "../../shared/board";
  import Frog from "../../shared/Frog.svelte";

  let { table, seat }: { table: Pick<TableSide, "seats" | "seat" | "replay">; seat: number } = $props();

  const own = $derived(seat === table.seat && !table.replay);
  const starts = $derived(table.seats.map(({ name }) => (name.length > 4 ? [...name].slice(0, 3).join("") : name)));
  const clashes = $derived(starts.filter((start) => start === starts[seat]).length > 1);
</script>

<span class={["pawn", { own }]} aria-hidden="true">
  <span class="disc"><Frog colour={table.seats[seat].frog} size="82%" /></span>
  <b>{own ? "You" : clashes ? `${[...starts[seat]][0]}${seat + 1}` : starts[seat]}</b>
</span>

<style>
  .pawn {
    position: relative;
    display: block;
    container-type: inline-size;
  }
  .disc {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border: max(1.5px, 4cqw) solid var(--print);
    border-radius: 50%;
    background: var(--paper);
    box-shadow: 0 9cqw 0 var(--print);
  }
  b {
    position: absolute;
    top: 86%;
    left: 50%;
    padding: 0 0.3em;
    border-radius: 1em;
    background: var(--print);
    color: #fff;
    font-size: max(9px, 28cqw);
    line-height: 1.15;
    white-space: nowrap;
    translate: -50%;
  }
  .own .disc {
    background: var(--gold);
  }
  .own b {
    border: 1px solid;
    background: var(--gold);
    color: var(--print);
  }
</style>
