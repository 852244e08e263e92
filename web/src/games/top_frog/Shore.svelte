<!-- @component Above the pond: how near the end is, the hats on display, and the river from the deck. -->
<script lang="ts">
  import { enlarge, picture } from "../../shared/enlarge.svelte";
  import { listed } from "../../shared/words";
  import Hat from "./art/Hat.svelte";
  import { cardsCloseUp, refs } from "./closeUps";
  import Endings, { finalRound } from "./Endings.svelte";
  import { signed } from "./names";
  import River from "./River.svelte";
  import type { Scene } from "./types";

  let { view, catalogue }: Omit<Scene, "table"> = $props();

  const last = $derived(view.phase !== "over" && view.round === finalRound(view));
  const rows = $derived(view.hats.length > 4 ? 2 : 1);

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

  const showEndings = () =>
    enlarge({ title: "How near the end is", picture: picture(Endings, { view, catalogue, full: true }), wide: true });
</script>

<div class="shore">
  <button class="endings" data-spot="round" onclick={showEndings}>
    <Endings {view} {catalogue} />
    {#if last}<b class="last">Last round!</b>{/if}
  </button>
  <button class="hats" style:--across={Math.ceil(view.hats.length / rows) || 1} style:--down={rows} onclick={showHats}>
    <span class="unseen">Hats on display: {listed(view.hats.map((hat) => catalogue.hats[hat].name)) || "none"}</span>
    {#each view.hats as hat, place (place)}
      {const points = $derived(offers(place).map(([, points]) => points))}
      <span class="hat" data-spot="hat {place}">
        <Hat name={catalogue.hats[hat].name} />
        {#if Math.max(...points) > 0}<b aria-hidden="true">{signed(Math.max(...points))}</b>{/if}
      </span>
    {/each}
  </button>
  <River {view} {catalogue} />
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
</style>
