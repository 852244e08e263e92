<!-- @component The hands shown by the latest claim or stalemate, which the next deal would otherwise sweep away. -->
<script lang="ts">
  import type { Protocol } from "../../protocol";
  import type { BoardProps } from "../../shared/board";
  import Card from "./Card.svelte";

  let { history }: Pick<BoardProps<unknown, Protocol["toad_event"]>, "history"> = $props();

  /** It stays until a few more cards have been taken. */
  const lines = $derived.by(() => {
    const shown = history.findLastIndex(({ event }) => event.type === "declared" || event.type === "stalemate");
    const since = shown < 0 ? [] : history.slice(shown);
    return since.filter(({ event }) => event.type === "took").length > 1 ? [] : since;
  });
  const claim = $derived(lines.at(0));
  const lives = $derived(lines.filter(({ event }) => event.type === "life_lost" || event.type === "life_regained"));
</script>

{#if claim}
  {#key claim.key}
    <div class="showdown row centred">
      {#if claim.event.type === "declared"}
        <div class="cards" aria-hidden="true">
          {#each claim.event.hand.cards as card (card)}<span><Card {card} small /></span>{/each}
        </div>
      {/if}
      <p><b>{claim.text}</b> {lives.map((line) => line.text).join(" ")}</p>
    </div>
  {/key}
{/if}

<style>
  .showdown {
    max-width: 34rem;
    margin: 0 auto;
    padding: 0.4rem 0.7rem;
    border-radius: 0.9rem;
    background: var(--paper);
    color: var(--print);
    font-size: 0.85rem;
    animation: pop 0.3s;
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  span {
    width: 1.7rem;
  }
  p {
    flex: 1 1 10rem;
  }
</style>
