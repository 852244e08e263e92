<!-- @component The hats on display, each with how it scores and the most that it would score for this player now. -->
<script lang="ts">
  import { phrase, t } from "../../i18n/language.svelte";
  import { enlarge, enlarges } from "../../shared/enlarge.svelte";
  import Hat from "./art/Hat.svelte";
  import { cardsCloseUp, refs } from "./closeUps";
  import { signed } from "./names";
  import Pictogram from "./Pictogram.svelte";
  import type { Scene } from "./types";
  import Wording from "./Wording.svelte";

  let { view, catalogue }: Omit<Scene, "table"> = $props();

  /** What a hat would score on each of this player's stacks that could wear one. */
  function offers(place: number): [stack: number, points: number][] {
    const stacks = view.seat === null ? [] : view.seats[view.seat].stacks;
    return stacks.flatMap(({ frogs, hat }, n) =>
      frogs.length && hat === null ? [[n, view.hat_offers[place][n]]] : [],
    );
  }

  function closeUp() {
    const cards = refs("hats", view.hats).map((ref, place) => {
      const scores = offers(place).map(([stack, points]) =>
        phrase("top_frog_board-hat-offer", { gain: signed(points), stack: stack + 1 }),
      );
      return { ...ref, note: scores.length ? phrase("top_frog_board-hat-offers", { offers: scores }) : undefined };
    });
    return cardsCloseUp(phrase("top_frog_board-shelf"), catalogue, cards);
  }
</script>

<button class="shelf" style:--hats={view.hats.length} onclick={() => enlarge(closeUp())} {@attach enlarges(closeUp)}>
  <span class="unseen">
    {t("top_frog_board-shelf-hats", { hats: view.hats.map((hat) => catalogue.hats[hat].label) })}
  </span>
  {#each view.hats as hat, place (place)}
    {const face = $derived(catalogue.hats[hat])}
    {const best = $derived(Math.max(...offers(place).map(([, points]) => points)))}
    <span class="place" aria-hidden="true">
      <span class="hat">
        <span class="art" data-spot="hat {place}">
          <Hat name={face.name} image={face.image} />
          {#if best > 0}<b>{signed(best)}</b>{/if}
        </span>
        <span class="scoring"><Pictogram {face} stacked /></span>
        <span class="text">
          <span class="clamped">
            <strong>{t("top_frog_board-card-heading", { name: face.label })}</strong>
            <Wording text={face.text} />
          </span>
        </span>
      </span>
    </span>
  {/each}
</button>

<style>
  .shelf {
    display: flex;
    flex: 99 1 calc(var(--hats) * 3.8em);
    grid-area: hats;
    justify-content: center;
    min-width: 0;
    min-height: 44px;
    border-radius: calc(8 * var(--u));
    background: #f6e6c2;
    box-shadow:
      inset 0 0 0 1px #a8803f,
      0 2px #a8803f;
    font-size: var(--small);
  }
  .place {
    container-type: size;
    flex: 0 1 28em;
    min-width: 0;
    min-height: 3.9em;
  }
  .place + .place {
    box-shadow: -1px 0 #a8803f55;
  }
  .hat {
    --lines: 2;
    display: grid;
    grid-template: minmax(0, 1fr) 2.3em / minmax(0, 1fr);
    height: 100%;
  }
  .art {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 0;
    padding-top: 1px;
  }
  .art :global(svg) {
    min-width: 0;
    height: 100%;
  }
  b {
    padding: 0 0.12em;
    border-radius: 0.5em;
    background: #14625a;
    color: #fff;
    line-height: 1.05;
    white-space: nowrap;
  }
  .text {
    --lines: 3;
    display: none;
    align-self: center;
    padding: 0 0.5em;
    color: var(--print);
    line-height: 1.1;
    text-align: left;
  }
  strong {
    font-weight: 600;
  }
  @container (width < 3.1em) {
    .hat {
      grid-template-rows: minmax(0, 1fr);
    }
    .art {
      flex-direction: column;
    }
    .art :global(svg) {
      width: 100%;
      height: auto;
    }
    .scoring {
      display: none;
    }
  }
  @container (width > 6.4em) {
    .hat {
      grid-template: minmax(0, 1fr) / auto auto;
      justify-content: center;
      gap: 0.2em;
    }
    .art {
      position: relative;
      width: min(44cqw, 100cqh);
    }
    b {
      position: absolute;
      right: 0;
      bottom: 0.2em;
    }
    .scoring {
      align-self: center;
      font-size: max(1em, min(11.5cqw, 32cqh));
    }
  }
  @container (width > 20em) {
    .hat {
      grid-template-columns: auto max-content minmax(0, auto);
    }
    .text {
      display: block;
    }
  }
  /* Large text: the hats take several rows. */
  @container board (width < 19rem) {
    .shelf {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(3.3em, 1fr));
    }
  }
</style>
