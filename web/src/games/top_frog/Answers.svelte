<!-- @component A question's answers, laid out in the hand's place: frogs, rivals, or things to do. -->
<script lang="ts">
  import { phrase, say, t } from "../../i18n/language.svelte";
  import { pointedAt } from "../../shared/board";
  import { enlarges } from "../../shared/enlarge.svelte";
  import { cardCloseUp } from "./closeUps";
  import Count from "./Count.svelte";
  import FrogCard from "./FrogCard.svelte";
  import { frogName } from "./names";
  import Pawn from "./Pawn.svelte";
  import type { Selection } from "./selection.svelte";
  import type { OwnScene } from "./types";
  import Wording from "./Wording.svelte";

  let { view, catalogue, table, moves, selection }: OwnScene & { selection: Selection } = $props();

  const answers = $derived(moves.filter((move) => move.verb !== "no"));
  const kind = $derived(answers.at(0)?.verb);
  /** Cards stand in one row for as long as each is wide enough to tap. */
  const inRow = $derived(kind === "option" ? Math.ceil(answers.length / 2) : kind === "seat" ? 3 : answers.length);
</script>

<div
  class={["slots answers", kind === "option" || kind === "seat" ? kind : "cards"]}
  role="group"
  aria-label={t("top_frog_board-answers")}
  style:--count={answers.length}
  style:--half={Math.min(answers.length, inRow)}
>
  {#each answers as move (move.action)}
    {const number = $derived(move.card ?? 0)}
    {const frog = $derived(move.points_at)}
    <button
      class={frog === null ? "button" : "frog"}
      aria-pressed={frog === null ? undefined : move === selection.move}
      data-focus-first
      data-suggested={pointedAt(move === selection.suggested && move !== selection.move)}
      onclick={() => selection.answer(move)}
      {@attach frog !== null && enlarges(() => cardCloseUp(catalogue, "frogs", frog))}
    >
      {#if frog !== null}
        {const name = $derived(frogName(catalogue, frog))}
        <span class="unseen">
          {kind === "their stack" ? t("top_frog_board-answer-frog", { frog: name, stack: number + 1 }) : say(name)}
        </span>
        <span class="face"><FrogCard {catalogue} card={frog} /></span>
      {:else if kind === "seat"}
        {const { gnats, space } = $derived(view.seats[number])}
        <span class="unseen">
          {t("top_frog_board-answer-rival", { name: table.seats[number].name, space: catalogue.spaces[space], gnats })}
        </span>
        <span class="row" aria-hidden="true">
          <span class="pawn"><Pawn {table} seat={number} /></span><Count count={gnats} of="gnat" />
        </span>
        <span class="name" aria-hidden="true">{table.seats[number].name}</span>
      {:else}
        <span><Wording text={phrase("top_frog_board-answer-option", { answer: move.note })} /></span>
      {/if}
    </button>
  {/each}
</div>

<style>
  .slots.answers {
    --slot: calc(110 * var(--u));
    grid-auto-rows: minmax(var(--card), auto);
  }
  .slots.option {
    --slot: calc(190 * var(--u));
  }
  .button {
    margin-inline: calc(1.5 * var(--u));
    padding: 0 0.2em;
    font-size: var(--small);
    line-height: 1;
  }
  .option:not(:has(> :nth-child(3))) .button {
    font-size: calc(1.15 * var(--small));
  }
  .seat .button {
    flex-flow: column;
    gap: 0.1em;
  }
  .row {
    flex-wrap: nowrap;
    gap: 0.3em;
  }
  .pawn {
    width: 1.7em;
  }
  .name {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .frog {
    position: relative;
    border-radius: calc(8 * var(--u));
  }
  /* Five fit across a phone, and then have the height of both the hand's rows. */
  .cards:not(:has(> :nth-child(6))) .frog {
    grid-row: var(--placed, span 2);
  }
  .face {
    position: absolute;
    inset: calc(2.5 * var(--u));
    border-radius: calc(7 * var(--u));
    box-shadow: 0 0 0 calc(2 * var(--u)) var(--gold);
    animation: pop 0.25s;
  }
  [aria-pressed="true"] {
    z-index: 1;
  }
  [aria-pressed="true"] .face {
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 0 5px var(--print);
  }
</style>
