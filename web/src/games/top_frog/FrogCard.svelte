<!-- @component A frog or a coupon, filling its parent. The larger it is, the more is printed on it. -->
<script lang="ts">
  import { say } from "../../i18n/language.svelte";
  import type { TopFrogCatalogue } from "../../protocol";
  import { pictureOf } from "../../shared/pictures.svelte";
  import { CARD_COATS } from "./art/colours";
  import Coupon from "./art/Coupon.svelte";
  import FrogArt from "./art/FrogArt.svelte";
  import Icon from "./art/Icon.svelte";
  import { STAR, WEIGHT } from "./art/icons";
  import Emblem from "./Emblem.svelte";
  import { coat, hues } from "./inPlay.svelte";
  import { COUPON, minus, weightTag } from "./names";
  import Pictogram from "./Pictogram.svelte";

  interface Props {
    catalogue: Pick<TopFrogCatalogue, "frogs">;
    card: number;
    /** False where the power is only to be pictured, however large the card is. */
    worded?: boolean;
  }
  let { catalogue, card, worded = true }: Props = $props();

  const frog = $derived(catalogue.frogs.at(card));
  const src = $derived(pictureOf(frog?.image));
  const { label, text } = $derived(frog ?? COUPON);
  const { tint, skin, dark } = $derived(frog ? coat(frog.colour) : CARD_COATS.coupon);
</script>

<span class="card-frame" aria-hidden="true" style:--tint={tint} style:--skin={skin} style:--dark={dark}>
  <span class={["card", { worded }]}>
    {#if src}
      <img class="art" {src} alt="" draggable="false" />
    {:else}
      <svg class="art" viewBox="-50 -74 100 77" preserveAspectRatio="xMidYMax meet">
        <circle cy="-32" r="37" fill="#ffffff99" />
        {#if frog}<FrogArt {frog} hues={hues()} />{:else}<Coupon />{/if}
      </svg>
    {/if}
    <b class="name">{say(label)}</b>
    {#if frog?.pictogram.length !== 0}<span class="power"><Pictogram face={frog ?? COUPON} /></span>{/if}
    {#if worded}<span class="text"><span class="clamped">{say(text)}</span></span>{/if}
    {#if frog}
      <span class="marks">
        <b class={["weight", { several: frog.weights.length > 1 }]}>
          <Icon drawing={WEIGHT} /><span>{weightTag(frog.weights)}</span>
        </b>
        <span class="mark"><Emblem colour={frog.colour} /></span>
      </span>
      <b class={["points", { loss: frog.points < 0 }]}><Icon drawing={STAR} /><span>{minus(frog.points)}</span></b>
    {/if}
  </span>
</span>

<style>
  .card-frame {
    aspect-ratio: 1;
    font-size: var(--small, 0.75rem);
  }
  /* `Pond` keeps the pawns clear of the marks, so it works out `--badge` in the same way. */
  .card {
    --badge: max(1.5em, 19cqmin);
    --lines: 1;
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: max(1px, 1.2cqmin) solid var(--print);
    border-radius: min(12cqmin, 1rem);
    background: var(--tint);
    box-shadow: inset 0 0 0 2.5cqmin var(--skin);
    color: var(--print);
    line-height: 1.1;
    text-align: center;
  }
  .art {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
    margin-top: 4cqh;
    overflow: visible;
  }
  img.art {
    margin: 0;
    padding: 2.5cqmin 2.5cqmin 0;
    object-fit: contain;
  }
  /* The marks stay clear on a picture of any colour. */
  img ~ :is(.marks, .points) {
    filter: drop-shadow(0 0 1px #fff) drop-shadow(0 0 1px #fff);
  }
  .name {
    display: none;
    overflow: hidden;
    padding: 0.05em 0.2em 0.1em;
    background: var(--dark);
    color: #fff;
    font-size: max(1em, 9cqmin);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .power {
    position: relative;
    min-height: 1.3em;
    padding: 0.1em 0;
    background: var(--paper);
    box-shadow: 0 -1px var(--dark);
    font-size: max(1em, min(13cqw, 15cqh));
  }
  .text {
    --lines: 3;
    display: none;
    place-items: center;
    min-height: 2.5em;
    padding: 0.1em 0.3em;
    background: var(--paper);
    font-size: max(0.75rem, 6.5cqmin);
  }
  .marks,
  .points {
    position: absolute;
    top: 1cqmin;
  }
  .marks {
    left: 1cqmin;
    display: flex;
    flex-direction: column;
    align-items: start;
  }
  .weight,
  .points {
    width: var(--badge);
    height: var(--badge);
    white-space: nowrap;
  }
  .weight span,
  .points span {
    position: absolute;
    font-size: max(1em, var(--badge) * 0.6);
  }
  .weight {
    position: relative;
    color: #fff;
  }
  .weight span {
    bottom: 0;
    left: 50%;
    translate: -50%;
  }
  .several span {
    left: 0;
    padding: 0 0.1em;
    border-radius: 0.2em;
    background: var(--print);
    translate: 0;
  }
  .mark {
    display: flex;
    margin: calc(var(--badge) * 0.06);
    font-size: calc(var(--badge) * 0.88);
  }
  .points {
    right: 1cqmin;
  }
  .points span {
    inset: 8% 0 0;
    display: grid;
    place-content: center;
  }
  .loss :global(svg) {
    display: none;
  }
  .loss span {
    inset: 8% 0 8% auto;
    min-width: 100%;
    border-radius: 0.4em;
    background: #a32720;
    color: #fff;
  }
  @container (height > 5.6em) {
    .card {
      --lines: 2;
    }
  }
  @container (height > 6.6em) and (width < 4.5em) {
    .card {
      --lines: 3;
    }
  }
  @container (width > 6em) and (height > 5.6em) {
    .name {
      display: block;
    }
  }
  @container (width > 10.5rem) and (height > 8rem) {
    .text {
      display: grid;
    }
  }
  @container (width > 10.5rem) and (8rem < height < 11.5rem) {
    .worded .power {
      display: none;
    }
  }
  @container (height < 4em) and (width >= 5.2em) {
    .marks {
      flex-direction: row;
    }
    .several {
      width: 1.8em;
    }
  }
  @container (height < 2.9em) or ((width < 5.2em) and (height < 4em)) or ((width < 3.8em) and (height < 5.6em)) {
    .power {
      display: none;
    }
    .art {
      margin: 22cqh 0 4cqh;
    }
  }
  @container (width < 3.2em) {
    .points {
      display: none;
    }
  }
  @container (width < 2em) {
    .marks {
      display: none;
    }
  }
</style>
