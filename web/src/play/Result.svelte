<!-- @component The end of a game: the score counts up, and then the winners are crowned. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t, type Words } from "../i18n/language.svelte";
  import { replayAddress } from "../net/address";
  import { client } from "../net/client.svelte";
  import type { Ending, TableMessage } from "../protocol";
  import Icon from "../shared/Icon.svelte";
  import Wins from "../shared/Wins.svelte";
  import { hostName } from "../shared/words";
  import Confetti from "./Confetti.svelte";
  import { CountUp } from "./countUp.svelte";
  import Scores from "./Scores.svelte";
  import Winners from "./Winners.svelte";

  interface Props {
    ending: Ending;
    table: TableMessage;
    /** A guided game's last words. */
    lesson: Words | null;
    /** It is put aside, so that the table can be seen. */
    aside: boolean;
  }
  let { ending, table, lesson, aside = $bindable() }: Props = $props();

  const result = $derived(ending.result);
  const host = $derived(hostName(table));
  const count = untrack(() => new CountUp(result, table.rules.pace));

  /** With large text, the player may have scrolled the board to far below the winner's name. */
  function showFromTop(section: HTMLElement) {
    section.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
</script>

<svelte:window onpointerdown={() => count.skip()} onkeydown={({ key }) => key === "Escape" && count.skip()} />

{#if count.done}<Confetti />{/if}

{#if aside}
  <button class="button main back" onclick={() => (aside = false)} {@attach (button) => button.focus()}>
    {t("play-show-result")}
  </button>
{:else}
  <div class="veil">
    <section class="panel" aria-label={t("play-result")} tabindex="-1" {@attach showFromTop}>
      <Winners {result} seats={table.seats} {count} words={lesson} />
      <Scores {result} seats={table.seats} {count} />
      {#if !lesson}<Wins seats={table.seats} wins={count.done ? ending.wins : undefined} />{/if}
      {#if table.you_host}
        <button class="button main again" onclick={() => client.ask({ type: "start" })}>
          <Icon name="play" />{t(lesson ? "play-real-game" : "play-again")}
        </button>
      {:else}
        <p>{t(host ? "play-can-start" : "play-host-can-start", { host })}</p>
      {/if}
      <div class="ways">
        <a class="button quiet" href={replayAddress(ending.record, table.code)}>
          <Icon name="again" />{t("play-replay")}
        </a>
        <button class="button quiet" onclick={() => (aside = true)}><Icon name="eye" />{t("play-see-table")}</button>
        {#if table.you_host}
          <button class="button quiet" onclick={() => client.ask({ type: "to_lobby" })}>
            <Icon name="people" />{t("play-change-game")}
          </button>
        {/if}
        <a class="button quiet" href={ending.record} download><Icon name="save" />{t("page-save-record")}</a>
      </div>
    </section>
  </div>
{/if}

<style>
  .veil {
    z-index: 28;
    display: grid;
    grid-template-columns: minmax(0, 30rem);
    place-content: center;
    align-self: start;
    min-height: 100%;
    padding: 8px;
    background: #0a262488;
  }
  section {
    gap: 8px;
    margin-top: calc(var(--frog) * 0.5);
    padding: 0 12px 6px;
    border: 2px solid var(--edge);
    outline: 0;
    text-align: center;
    animation: rise 0.4s;
    --frog: clamp(84px, 17vh, 170px);
    --verdict: clamp(1.5rem, 4.4vh, 2.3rem);
  }
  section > :global(.winners) {
    margin: calc(var(--frog) * -0.55) 0 -6px;
  }
  section > :global(.wins) {
    font-size: 0.88rem;
  }
  /* Six players fit on a small phone. */
  @media (height < 44rem) {
    section {
      --row-padding: 1px;
      gap: 6px;
    }
  }
  .again {
    min-height: 56px;
    font-size: 1.35rem;
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
  }
  .ways .button {
    --icon: 22px;
    flex: 1 1 3.8rem;
    flex-direction: column;
    justify-content: start;
    gap: 2px;
    padding: 4px 2px;
    font-size: 0.78rem;
    font-weight: 500;
  }
  .back {
    z-index: 28;
    place-self: end center;
    margin: 8px;
  }
  :global([data-sideways]) {
    .veil {
      grid-template-columns: minmax(0, 50rem);
    }
    section {
      --frog: 56px;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 6px 12px;
      margin: 0;
      padding-top: 6px;
    }
    section > :global(*) {
      grid-column: 1;
    }
    section > :global(.scores) {
      grid-area: 1 / 2 / span 3;
      align-self: center;
    }
    section > :global(.wins) {
      grid-area: 4 / 2;
    }
    section > :global(.winners) {
      margin-top: 0;
    }
    .again {
      min-height: 44px;
    }
  }
</style>
