<script lang="ts">
  import type { ToadView } from "../../protocol";
  import type { TableSide } from "../../shared/board";
  import CardBack from "../../shared/CardBack.svelte";
  import Pips from "../../shared/Pips.svelte";
  import SeatBadge from "../../shared/SeatBadge.svelte";
  import { counted, range } from "../../shared/words";
  import Card from "./Card.svelte";

  let { view, seat, table }: { view: ToadView; seat: number; table: TableSide } = $props();

  const { lives, status, cards, known } = $derived(view.seats[seat]);
  const STATUS = { playing: "", face_up: "face up", declared: "Toad!", out: "out" };
</script>

<SeatBadge {table} {seat} out={status === "out"}>
  {#snippet figures()}
    <Pips have={lives} of={view.starting_lives} kind="heart" label="lives" />
    <b>{STATUS[status]}</b>
  {/snippet}
  {#if status !== "out"}
    <div class="cards" role="group" aria-label="Hand of {counted(cards, 'card')}">
      {#each known as card (card)}<span><Card {card} small /></span>{/each}
      {#each range(cards - known.length) as card (card)}<span><CardBack /></span>{/each}
    </div>
    {#if view.own_rows && status !== "declared"}
      <div class="cards open" role="group" aria-label="Open cards">
        {#each view.rows[seat].filter((card) => card !== null) as card (card)}<span><Card {card} small /></span>{/each}
      </div>
    {/if}
  {/if}
</SeatBadge>

<style>
  .cards {
    --small: min(0.9rem + 1vw, 2rem);
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    max-width: calc(var(--small) * 5 + 8px);
  }
  .open {
    padding-top: 0.15rem;
    border-top: 1px dashed #ffffff66;
  }
  span {
    width: var(--small);
    animation: pop 0.3s;
  }
</style>
