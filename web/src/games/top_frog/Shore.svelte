<!-- @component Above the pond: how near the end is, the hats on display, and the river from the deck. -->
<script lang="ts">
  import CardBack from "../../shared/CardBack.svelte";
  import { enlarge, picture } from "../../shared/enlarge.svelte";
  import { counted, listed, range } from "../../shared/words";
  import Hat from "./art/Hat.svelte";
  import { cardsCloseUp, refs } from "./closeUps";
  import Endings, { deckSize, finalRound } from "./Endings.svelte";
  import FrogCard from "./FrogCard.svelte";
  import { frogName, signed } from "./names";
  import type { Scene } from "./types";

  let { view, catalogue }: Omit<Scene, "table"> = $props();

  const deck = $derived(deckSize(view));
  const last = $derived(view.phase !== "over" && view.round === finalRound(view));
  const rows = $derived(catalogue.hats_dealt > 4 ? 2 : 1);

  /** What a hat would score on each of this player's stacks that could wear one. */
  function offers(place: number): [stack: number, points: number][] {
    const stacks = view.seat === null ? [] : view.seats[view.seat].stacks;
    return stacks.flatMap(({ frogs, hat }, n) =>
      frogs.length && hat === null ? [[n, view.hat_offers[place][n]]] : [],
    );
  }

  function showHats() {
    const cards = refs("hats", view.hats).map((ref, place) => {
      const scores = offers(place).map(([stack, points]) => `${signed(points)} on stack ${stack + 1}`);
      return { ...ref, note: scores.length ? `For you now: ${listed(scores)}.` : undefined };
    });
    enlarge(cardsCloseUp("Hats on display", catalogue, cards));
  }

  function showRiver() {
    const river = refs("frogs", view.river).map((ref, place) =>
      place ? ref : { ...ref, note: "Next into the pond." },
    );
    const under = refs("frogs", view.under).map((ref) => ({ ...ref, note: "Under the deck." }));
    enlarge(cardsCloseUp("The river", catalogue, [...river, ...under]));
  }

  const showEndings = () =>
    enlarge({ title: "How near the end is", picture: picture(Endings, { view, catalogue, full: true }), wide: true });
</script>

<div class="shore">
  <button class="endings" data-spot="round" onclick={showEndings}>
    <Endings {view} {catalogue} />
    {#if last}<b class="last">Last round!</b>{/if}
  </button>
  <button
    class="hats"
    style:--across={Math.ceil(catalogue.hats_dealt / rows)}
    style:--down={rows}
    aria-label="Hats on display: {listed(view.hats.map((hat) => catalogue.hats[hat].name)) || 'none'}"
    onclick={showHats}
  >
    {#each view.hats as hat, place (place)}
      {const points = $derived(offers(place).map(([, points]) => points))}
      <span class="hat" data-spot="hat {place}">
        <Hat name={catalogue.hats[hat].name} />
        {#if Math.max(...points) > 0}<b aria-hidden="true">{signed(Math.max(...points))}</b>{/if}
      </span>
    {/each}
  </button>
  <button
    class="river"
    style:--cards={catalogue.river}
    aria-label="The river, next first: {view.river.map((card) => frogName(catalogue, card)).join('; ') ||
      'dry'}. {counted(deck, 'card')} in the deck"
    onclick={showRiver}
  >
    <span class={["deck", { empty: !deck }]} data-spot="deck"><CardBack /><b aria-hidden="true">{deck}</b></span>
    {#each range(catalogue.river).reverse() as place (place)}
      <span class="afloat" data-spot="river {place}">
        {#if place < view.river.length}<FrogCard {catalogue} card={view.river[place]} />{/if}
      </span>
    {/each}
    <span class="mouth">
      <svg viewBox="0 0 40 12" aria-hidden="true"><path d="M4 3l4 5 4-5M16 4l4 5 4-5M28 3l4 5 4-5" /></svg>
    </span>
  </button>
</div>

<style>
  .shore {
    display: flex;
    gap: calc(4 * var(--u));
    height: var(--shore);
  }
  button {
    position: relative;
    min-width: 44px;
    border-radius: calc(10 * var(--u));
  }
  .endings {
    flex: none;
    min-width: calc(72 * var(--u));
    padding: 0 0.5em;
    background: var(--glass);
    font-size: min(var(--shore) * 0.21, 5px + var(--shore) * 0.12);
  }
  .last {
    position: absolute;
    top: 88%;
    left: 0;
    z-index: 5;
    padding: 0.1em 0.5em;
    border: 1.5px solid;
    border-radius: 1em;
    background: var(--gold);
    color: var(--print);
    font-size: 1.25em;
    white-space: nowrap;
  }
  .hats {
    display: grid;
    flex: 2 1 0;
    grid-template: repeat(var(--down), minmax(0, 1fr)) / repeat(var(--across), minmax(0, 1fr));
    padding: calc(2 * var(--u));
    border: 1.5px solid var(--print);
    background: #ecd3a2;
    box-shadow: inset 0 calc(-4 * var(--u)) #c99f62;
  }
  .hat {
    container-type: size;
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .hat :global(svg) {
    width: 100%;
    height: 100%;
  }
  .hat b {
    position: absolute;
    right: max(0px, 50cqw - 75cqh);
    bottom: 0;
    padding: 0 0.15em;
    border-radius: 0.5em;
    background: var(--paper);
    color: var(--print);
    font-size: max(9px, 8 * var(--u));
    line-height: 1;
    white-space: nowrap;
  }
  @container (width < 30px) {
    .hat b {
      display: none;
    }
  }
  /* The river bends down at its right end, and opens into the pond. */
  .river {
    z-index: 1;
    display: grid;
    flex: 0 1 calc((var(--cards) + 0.8) * var(--shore) * 0.78);
    grid-template: minmax(0, 1fr) / minmax(0, 0.8fr) repeat(var(--cards), minmax(0, 1fr));
    gap: calc(2 * var(--u));
    max-width: 52%;
    padding: calc(3 * var(--u));
    border: var(--rim) solid var(--grass);
    border-radius: calc(12 * var(--u)) calc(16 * var(--u)) 0 calc(12 * var(--u));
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
    animation: bob 0.9s infinite alternate ease-in-out;
    margin-top: 5px;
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
    padding: 0 0.2em;
    border-radius: 0.4em;
    background: var(--paper);
    color: var(--print);
    font-size: calc(11 * var(--u));
    line-height: 1.1;
    white-space: nowrap;
  }
  .afloat {
    border-radius: 12%;
    background: var(--hollow);
  }
</style>
