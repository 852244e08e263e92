<!-- @component How a seat's chances went, and its costliest decisions. -->
<script lang="ts">
  import { phrase, say, t } from "../i18n/language.svelte";
  import type { Replay } from "../protocol";
  import Icon from "../shared/Icon.svelte";
  import RatedMove from "./RatedMove.svelte";
  import Graph from "./Graph.svelte";
  import type { Reviews } from "./reviews.svelte";
  import Thinking from "./Thinking.svelte";

  interface Props {
    replay: Replay;
    reviews: Reviews;
    seat: number;
    /** How many of the record's actions have been shown. */
    step: number;
    onpick: (step: number) => void;
  }
  let { replay, reviews, seat, step, onpick }: Props = $props();

  const { game, names, frames } = $derived(replay);
  const name = $derived(names[seat]);
  const review = $derived(reviews.of(seat));

  /** The button goes, so the focus moves to what holds it. */
  function ask({ currentTarget }: { currentTarget: HTMLElement }) {
    currentTarget.closest<HTMLElement>("section, dialog")?.focus();
    reviews.ask(seat);
  }
</script>

{#if review === "waiting"}
  <Thinking text={t("coach-reviewing", { name })} />
{:else if !review || "faults" in review}
  <p>{say(review?.faults[0].message ?? phrase("coach-offer", { name }))}</p>
  <button class="button main" onclick={ask}><Icon name="hint" /> {t("coach-ask")}</button>
{:else if !review.points.length}
  <p>{t("coach-no-moves", { name })}</p>
{:else}
  <h3>{t("coach-chances-of", { name })}</h3>
  <Graph {review} steps={frames[frames.length - 1].step} {step} even={1 / names.length} {onpick} />
  {#if review.mistakes.length}
    <h3>{t("coach-costliest", { count: review.mistakes.length })}</h3>
    <ol>
      {#each review.mistakes as mistake, place (mistake.step)}
        <li>
          <button aria-current={mistake.step === step ? "step" : undefined} onclick={() => onpick(mistake.step)}>
            <b class="number">{place + 1}</b>
            <span class="moves">
              <RatedMove {game} label={t("coach-played")} action={mistake.played} chance={mistake.played_chance} />
              <RatedMove {game} label={t("coach-better")} action={mistake.better} chance={mistake.better_chance} best />
              <span class="soft">{t("coach-reason", { reason: mistake.reason })}</span>
            </span>
          </button>
        </li>
      {/each}
    </ol>
  {:else}
    <p><b>{t("coach-no-mistakes")}</b> {t("coach-none-worse", { choices: review.choices })}</p>
  {/if}
  <p class="soft">{t("coach-review-note", { name })}</p>
{/if}

<style>
  ol,
  .moves {
    display: grid;
    gap: 0.4rem;
  }
  li button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px;
    width: 100%;
    padding: 8px 10px;
    border: 2px solid transparent;
    border-radius: 14px;
    background: var(--sunken);
    text-align: left;
  }
  li button:hover,
  li [aria-current] {
    border-color: var(--link);
  }
  .number {
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border: 2px solid var(--print);
    border-radius: 50%;
    background: var(--gold);
    color: var(--print);
    line-height: 1;
  }
</style>
