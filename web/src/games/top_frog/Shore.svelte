<!-- @component The hats on display, the river, and how far the game has gone. -->
<script lang="ts">
  import { counted } from "../../shared/words";
  import FrogCard from "./FrogCard.svelte";
  import Hat from "./Hat.svelte";
  import { frogName, type CardRef, type Props } from "./types";

  type Show = (title: string, cards: CardRef[]) => void;
  let { view, catalogue, show }: Pick<Props, "view" | "catalogue"> & { show: Show } = $props();

  const deck = $derived(view.deck.reduce((sum, count) => sum + count) + view.under.length);
  const last = $derived(Math.min(view.last_round ?? Infinity, view.round_limit));
  const refs = (list: CardRef["list"], cards: number[]) => cards.map((card) => ({ list, card }));
</script>

<div class="shore">
  <button onclick={() => show("Hats on display", refs("hats", view.hats))}>
    <span class="hats">
      {#each view.hats as hat, index (index)}<span><Hat name={catalogue.hats[hat].name} /></span>{/each}
    </span>
    <small>
      Round {Math.max(view.round, 1)}{last - view.round < 10 ? ` of ${last}` : ""}, {counted(view.hats.length, "hat")} left
    </small>
  </button>
  <button onclick={() => show("The river, next first", refs("frogs", view.river))}>
    <span class="river">
      {#each view.river.toReversed() as card, index (index)}
        <span><FrogCard {catalogue} {card} /><span class="unseen">{frogName(catalogue, card)}.</span></span>
      {/each}
    </span>
    <small>Deck {deck} › river › pond</small>
  </button>
</div>

<style>
  .shore {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: min(3vw, 2rem);
  }
  button {
    min-height: 44px;
  }
  .hats,
  .river {
    display: flex;
    justify-content: center;
  }
  .hats {
    flex-wrap: wrap;
    padding: 0.15rem 0.3rem;
    border-radius: 0.7rem;
    background: #fffaea55;
  }
  .hats > span {
    width: clamp(1.5rem, 3vw, 2.6rem);
  }
  .river {
    gap: 3px;
  }
  .river > span {
    width: clamp(2.3rem, 5vw, 4.4rem);
  }
  small {
    font-size: 0.75rem;
  }
</style>
