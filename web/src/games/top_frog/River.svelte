<!-- @component The deck, any of its top cards that are known here, and the river that flows from it into the pond. -->
<script lang="ts">
  import { phrase, sentences } from "../../i18n/language.svelte";
  import type { TopFrogMove } from "../../protocol";
  import CardBack from "../../shared/CardBack.svelte";
  import { enlarge, enlarges } from "../../shared/enlarge.svelte";
  import { range } from "../../shared/words";
  import { cardsCloseUp, refs, topCards } from "./closeUps";
  import { deckSize } from "./Endings.svelte";
  import FrogCard from "./FrogCard.svelte";
  import KnownTop, { knownTop } from "./KnownTop.svelte";
  import { frogName } from "./names";
  import { answerFor, answerUnder } from "./questions";
  import type { Selection } from "./selection.svelte";
  import type { Scene } from "./types";

  let { view, catalogue, table, moves, selection }: Scene & { moves: TopFrogMove[]; selection: Selection } = $props();

  const deck = $derived(deckSize(view));
  const known = $derived(knownTop(view));
  const lookers = $derived(view.top.at(0)?.seen_by.map((seat) => table.seats[seat].name) ?? []);
  const names = (cards: number[]) => cards.map((card) => frogName(catalogue, card));
  const aboutDeck = $derived.by(() => {
    if (known.length) return phrase("top_frog_board-deck-known", { cards: deck, known: names(known) });
    return phrase(lookers.length ? "top_frog_board-deck-seen" : "top_frog_board-deck", { cards: deck, names: lookers });
  });

  function tap(event: MouseEvent) {
    const move = answerUnder(event, moves);
    if (move) selection.answer(move);
    else enlarge(closeUp());
  }

  function closeUp() {
    const river = refs("frogs", view.river).map((ref, place) =>
      place ? ref : { ...ref, note: phrase("top_frog_board-next-into-pond") },
    );
    const under = refs("frogs", view.under).map((ref) => ({ ...ref, note: phrase("top_frog_board-under-deck") }));
    return cardsCloseUp(phrase("top_frog_board-river"), catalogue, [...river, ...topCards({ view, table }), ...under]);
  }
</script>

<button
  class="river"
  style:--cards={catalogue.river + Math.sign(known.length)}
  onclick={tap}
  {@attach enlarges(closeUp)}
>
  <span class="unseen">
    {sentences(phrase("top_frog_board-river-cards", { cards: names(view.river) }), aboutDeck)}
  </span>
  <span class={["deck", { empty: !deck }]} data-spot="deck"><CardBack /><b aria-hidden="true">{deck}</b></span>
  {#if known.length}<KnownTop {view} {catalogue} />{/if}
  {#each range(catalogue.river).reverse() as place (place)}
    {const move = $derived(answerFor(moves, "river", place))}
    <span
      class={["afloat", { picked: move && move === selection.move }]}
      data-spot="river {place}"
      data-answer={move?.action}
    >
      {#if place < view.river.length}<FrogCard {catalogue} card={view.river[place]} />{/if}
    </span>
  {/each}
  <span class="mouth">
    <svg viewBox="0 0 40 12" aria-hidden="true"><path d="M4 3l4 5 4-5M16 4l4 5 4-5M28 3l4 5 4-5" /></svg>
  </span>
</button>

<style>
  /* The river bends down at its right end, and opens into the pond. */
  .river {
    position: relative;
    z-index: 1;
    display: grid;
    flex: auto;
    grid-template: minmax(0, 1fr) / calc(var(--shore) * 0.55) repeat(var(--cards), minmax(0, 1fr));
    gap: calc(2 * var(--u));
    width: calc((var(--cards) * 1.2 + 0.7) * var(--shore));
    min-width: 0;
    max-width: min(100%, (var(--cards) * 1.75 + 0.7) * var(--shore));
    height: var(--shore);
    padding: calc(1.5 * var(--u));
    border: var(--rim) solid var(--grass);
    border-radius: calc(8 * var(--u)) calc(10 * var(--u)) 0 calc(8 * var(--u));
    background: var(--pool);
  }
  .mouth {
    position: absolute;
    top: calc(100% - 1px);
    right: calc(-1 * var(--rim));
    display: grid;
    width: calc(var(--shore) * 0.85);
    height: calc(var(--gap) + 2 * var(--rim) + 1px);
    border: solid var(--grass);
    border-width: 0 var(--rim);
    background: var(--pool);
    fill: none;
    stroke: #fff;
    stroke-width: 2;
    stroke-linecap: round;
  }
  .mouth svg {
    width: 100%;
    margin-top: 4px;
  }
  .deck {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
  }
  .deck > :global(*) {
    grid-area: 1 / 1;
    max-height: 100%;
  }
  .empty > :global(svg) {
    opacity: 0.25;
  }
  .deck b {
    z-index: 1;
    padding: 0 0.1em;
    border-radius: 0.4em;
    background: var(--paper);
    color: var(--print);
    font-size: var(--small);
    line-height: 1.1;
    white-space: nowrap;
  }
  .afloat {
    border-radius: calc(5 * var(--u));
    background: var(--hollow);
  }
  [data-answer] {
    box-shadow: 0 0 0 2px var(--gold);
  }
  .picked {
    z-index: 1;
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 0 4px var(--print);
  }
</style>
