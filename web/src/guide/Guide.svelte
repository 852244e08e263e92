<!-- @component What the teacher says at this point of a guided game. -->
<script lang="ts">
  import { announce } from "../access/announce";
  import { LOOKS } from "../games";
  import { say, sentences, t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { LessonStep } from "../protocol";
  import Frog from "../shared/Frog.svelte";
  import Icon from "../shared/Icon.svelte";
  import { voice } from "./voice.svelte";

  let { game, lesson }: { game: string; lesson: LessonStep } = $props();

  const { Signs } = $derived(LOOKS[game]);
  const number = $derived(lesson.number);
  const words = $derived(sentences(lesson.says, lesson.asks));

  $effect(() => announce(words));
  $effect(() => voice.say(words));
</script>

<section aria-label={t("coach-guide")}>
  {#key number}
    {#if Signs && lesson.picture.length}
      <Signs signs={lesson.picture} />
    {:else}
      <span class="teacher"><Frog colour={client.table?.seats.at(-1)?.frog ?? "blue"} size="100%" /></span>
    {/if}
    <p>
      {say(lesson.says)}
      {#if lesson.asks}<b>{say(lesson.asks)}</b>{/if}
    </p>
  {/key}
  {#if voice.available}
    <button
      class={["button round", voice.on ? "main" : "quiet"]}
      aria-label={t("coach-read-aloud")}
      aria-pressed={voice.on}
      onclick={() => (voice.on = !voice.on)}
    >
      <Icon name="chat" />
    </button>
  {/if}
  <div class="progress" role="img" aria-label={t("coach-progress", { step: number, steps: lesson.of })}>
    <div style:width="{(100 * number) / lesson.of}%"></div>
  </div>
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 8px;
    width: min(48rem, 100% - 12px);
    min-height: clamp(4.7rem, 10vh, 5.5rem);
    margin: 2px auto;
    padding: 3px 8px 8px;
    overflow: hidden;
    border: 2px solid var(--edge);
    border-radius: 18px;
    background: var(--panel);
    color: var(--ink);
    box-shadow: var(--shadow);
  }
  .teacher {
    flex: none;
    width: clamp(34px, 9vw, 60px);
  }
  p {
    flex: 1 1 8rem;
    font-size: clamp(0.875rem, 2.4vw, 1.25rem);
    line-height: 1.18;
    animation: rise 0.2s;
  }
  b {
    display: block;
    color: var(--link);
    font-size: 1.08em;
  }
  .progress {
    position: absolute;
    inset: auto 0 0;
    background: var(--sunken);
  }
  .progress div {
    height: 5px;
    background: var(--link);
    transition: width 0.4s;
  }
  /* Large text on a phone: the board no longer fits, so the tip stays in sight while it scrolls. */
  @container (width < 19rem) {
    section {
      position: sticky;
      top: 0;
      z-index: 23;
      display: block;
    }
    section > :global(:first-child),
    .button {
      float: left;
      margin-right: 6px;
    }
    p {
      font-size: 0.75rem;
      line-height: 1.1;
    }
    b {
      font-size: 1em;
    }
  }
  /* It stands in the top bar. */
  :global([data-sideways]) {
    section {
      width: 100%;
      min-height: 4rem;
      padding-top: 1px;
    }
    p {
      font-size: 0.875rem;
      line-height: 1.1;
    }
    .teacher {
      width: 34px;
    }
  }
</style>
