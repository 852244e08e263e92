<script lang="ts">
  import { boardKey } from "../../access/focus";
  import { say, t } from "../../i18n/language.svelte";
  import { others, pointedAt } from "../../shared/board";
  import Icon from "../../shared/Icon.svelte";
  import Opponents from "../../shared/Opponents.svelte";
  import Prompt from "../../shared/Prompt.svelte";
  import { playEvents } from "../../animation/beat";
  import { act } from "./acting";
  import { Call } from "./call.svelte";
  import Hand from "./Hand.svelte";
  import Middle from "./Middle.svelte";
  import Player from "./Player.svelte";
  import { Turn, type Props } from "./turn.svelte";

  let { view, views, moves, history, table }: Props = $props();

  const call = new Call(() => table.race);
  const turn = new Turn(() => ({ view, moves, history, table, catalogue: null }), call);
  playEvents<Props["view"], Props["history"][number]["event"]>((event, beat) => act(event, beat, call, !table.replay));

  const opponents = $derived(others(view.seat, view.seats.length));

  /** The number keys and K play cards, so that a keyboard can race. */
  function press(event: KeyboardEvent) {
    const face = boardKey(event);
    if (!face || table.replay) return;
    if (turn.calling && /^[1-4]$/.test(face)) turn.callNumber(face);
    else if (view.hand.includes(face)) turn.tap(face, event);
  }
</script>

<svelte:window onkeydown={press} />

<div class={["board", { crowded: opponents.length > 2, big: table.bigScreen, "hand-only": table.handOnly }]}>
  <div class="seats">
    {#if !table.handOnly}
      <Opponents count={opponents.length}>
        {#each opponents as seat (seat)}
          <Player {view} {table} {seat} hand={views?.[seat].round === view.round ? views[seat].hand : undefined} />
        {/each}
      </Opponents>
    {/if}
  </div>

  <Middle {view} {history} {table} {call} {turn} />

  <Prompt {table} text={turn.prompt && say(turn.prompt)} aloud={turn.spokenPrompt && say(turn.spokenPrompt)}>
    {#if view.drawn && turn.fitting.length && !turn.calling}
      <button
        class="button"
        aria-pressed={turn.keeping}
        data-suggested={pointedAt(table.suggested === "keep" && !turn.keeping)}
        onclick={() => turn.keep()}
      >
        {#if turn.keeping}<Icon name="check" />{/if}{t("king_toad-keep-it")}
      </button>
    {:else if table.race?.by_lot && turn.can(turn.counting ? "pass" : "slap") && !turn.answered}
      <button class="button" data-suggested={pointedAt(table.suggested === "pass")} onclick={() => turn.sitOut()}>
        {t("king_toad-sit-out")}
      </button>
    {/if}
  </Prompt>

  {#if view.seat !== null}
    <div class="own">
      <Hand {view} {table} {turn} />
      <div class="badge"><Player {view} {table} seat={view.seat} /></div>
    </div>
  {/if}
</div>

<style>
  .board {
    --card: max(44px, min(16.6cqw, 13.5cqh));
    --back: clamp(22px, min(8cqw, 5.2cqh), 50px);
    --tally: clamp(17px, min(4.6cqw, 3.6cqh), 32px);

    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 0 4px max(8px, 6cqh - 26px);
  }
  .own {
    display: grid;
    justify-items: center;
    gap: 8px;
  }
  @container (width < 600px) {
    .crowded {
      --back: 4.6cqw;
      --tally: 15px;
    }
  }
  @container (aspect-ratio > 1.2) {
    .own {
      grid-template-columns: 1fr auto 1fr;
      align-items: end;
      gap: 2cqw;
    }
    .badge {
      grid-area: 1 / 1;
      justify-self: end;
    }
  }
  .board.big {
    --back: 1.9rem;
    --tally: 1.35rem;
    --least-news: 1.1rem;
    padding-bottom: 0.5rem;
    font-size: 1.3rem;
  }
  /* Upright, the hand takes two rows. */
  @container (aspect-ratio < 1) {
    .hand-only {
      --card: max(44px, min(25cqw, 14cqh));
      --hand-width: calc(var(--card) * 3.5);
    }
  }
  /* Large text on a phone: what a move needs comes first, and the other seats are below the fold. */
  @container (width < 19rem) {
    .board {
      flex: none;
      gap: 6px;
    }
    .board > :global(.middle) {
      flex: 0 0 56cqw;
    }
    .hand-only {
      --card: 16.6cqw;
      --hand-width: none;
    }
    .seats {
      order: 1;
    }
  }
  :global([data-sideways]) {
    .board {
      --card: max(44px, min(8.3cqw, 22cqh));
      --back: 6.5cqh;
      --tally: 15px;
      display: grid;
      grid-template:
        "seats seats" auto "middle prompt" minmax(auto, 1fr) "middle own" minmax(auto, 2fr) / minmax(0, 1fr)
        minmax(0, 1fr);
      padding-bottom: 2px;
    }
    .seats {
      grid-area: seats;
    }
    .board > :global(.middle) {
      grid-area: middle;
    }
    .board > :global(.prompt) {
      grid-area: prompt;
      align-self: end;
    }
    .own {
      grid-area: own;
      grid-template-columns: none;
      align-content: start;
      gap: max(4px, 4cqh - 6px);
    }
    .hand-only {
      --card: max(44px, min(10.5cqw, 30cqh));
      grid-template-columns: minmax(0, 2fr) minmax(0, 3.2fr);
    }
    .badge {
      grid-area: auto;
      justify-self: center;
    }
  }
</style>
