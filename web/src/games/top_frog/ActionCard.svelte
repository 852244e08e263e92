<!-- @component An action or bonus card, filling its parent. A small purple one has its pictogram in place of its name. -->
<script lang="ts">
  import { say, t } from "../../i18n/language.svelte";
  import type { ActionFace, Play } from "../../protocol";
  import { pictureOf } from "../../shared/pictures.svelte";
  import { CARD_COATS } from "./art/colours";
  import Icon from "./art/Icon.svelte";
  import { actionDrawing, ARROW, KINDS } from "./art/icons";
  import Pictogram from "./Pictogram.svelte";

  /** `facing` is the way chosen for a card that can leap in any direction. */
  let { face, facing = null }: { face: ActionFace; facing?: Play["direction"] } = $props();

  const basicLeap = $derived(!face.purple && face.kind === "leap");
  const shade = $derived(face.purple || face.kind === "other" || face.kind === "any" ? "purple" : face.kind);
  const way = $derived(basicLeap ? face.directions[0] : facing);
  const src = $derived(way ? undefined : pictureOf(face.image));
  /** A basic card's name is narrowed where it is too long, since a second line would take the picture's room. */
  let [room, needed] = $state([0, 0]);
</script>

<span class="card-frame" aria-hidden="true">
  <span class={["card", shade]} style:--tint={CARD_COATS[shade].tint} style:--dark={CARD_COATS[shade].dark}>
    <span class="symbol">
      {#if src}
        <img {src} alt="" draggable="false" />
      {:else}
        <Icon drawing={way ? ARROW : actionDrawing(face)} facing={way} />
      {/if}
    </span>
    {#if face.purple}
      <b>{say(face.label)}</b>
    {:else}
      <b class="one-line" bind:clientWidth={room}>
        <span bind:offsetWidth={needed} style:scale={room && needed > room ? `${(room - 1) / needed} 1` : null}>
          {basicLeap ? t("top_frog_board-leap-card", { direction: way }) : say(face.label)}
        </span>
      </b>
    {/if}
    {#if face.pictogram.length}<span class="effect"><Pictogram {face} /></span>{/if}
    {#if face.bonus}<i>+</i>{:else if face.purple}<i><Icon drawing={KINDS[face.kind]} line={3} /></i>{/if}
  </span>
</span>

<style>
  .card-frame {
    aspect-ratio: 5 / 7;
  }
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: max(1px, 2.5cqmin) solid var(--print);
    border-radius: 15cqmin;
    background: var(--tint);
    color: #fff;
    font-size: max(0.75rem, min(17cqw, 20cqh));
    line-height: 1.05;
    text-align: center;
  }
  .symbol {
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: 4cqmin;
  }
  img,
  .symbol :global(svg) {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  b {
    max-height: 2.25em;
    overflow: hidden;
    padding: 0.1em 0;
    background: var(--dark);
    letter-spacing: -0.03em;
    overflow-wrap: normal;
    text-overflow: ellipsis;
  }
  .one-line {
    display: flex;
    justify-content: center;
    white-space: nowrap;
  }
  .one-line span {
    margin-inline: -10em;
  }
  .leap b {
    text-transform: capitalize;
  }
  .effect {
    --lines: 1;
    padding: 0.05em 0;
    background: var(--paper);
  }
  i {
    position: absolute;
    top: 0;
    left: 0;
    width: 1.1em;
    border-radius: 0 0 40%;
    background: var(--paper);
    color: var(--dark);
    font-style: normal;
    font-weight: 700;
  }
  @container (width < 3.9rem) {
    b:has(+ .effect) {
      display: none;
    }
  }
  @container (width < 2.3rem) {
    b,
    .one-line,
    i,
    .effect {
      display: none;
    }
    .purple {
      border-color: var(--dark);
    }
  }
</style>
