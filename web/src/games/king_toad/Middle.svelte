<!-- @component The middle of the table: the King between the piles, the count below him, and the news. -->
<script lang="ts">
  import { phrase, t } from "../../i18n/language.svelte";
  import { pointedAt } from "../../shared/board";
  import { enlarge } from "../../shared/enlarge.svelte";
  import Pile from "../../shared/Pile.svelte";
  import Card from "./art/Card.svelte";
  import type { Call } from "./call.svelte";
  import { closeUp } from "./closeUp";
  import News from "./News.svelte";
  import Throne from "./Throne.svelte";
  import Track from "./Track.svelte";
  import type { Props, Turn } from "./turn.svelte";

  let { view, history, table, call, turn }: Pick<Props, "view" | "history" | "table"> & { call: Call; turn: Turn } =
    $props();

  const played = $derived(view.play_pile.reduce((sum, count) => sum + count));
  const cheering = $derived(history.at(-1)?.event.type === "round_won");
</script>

<div class="middle">
  <div class="scene">
    <div class="board-news"><News {history} {table} hidden={turn.calling || table.handOnly} /></div>
    <div class="piles">
      <button
        class={["pile", { playable: turn.can("draw") }]}
        data-spot="deck"
        data-suggested={pointedAt(table.suggested === "draw")}
        aria-label={t("king_toad-draw-pile", { cards: view.draw_pile })}
        disabled={table.replay}
        onclick={() => turn.draw()}
      >
        <Pile cards={view.draw_pile}><Card /></Pile><b>{view.draw_pile}</b>
      </button>
      <Throne {view} {table} {call} {turn} {cheering} />
      <button
        class="pile"
        data-spot="pile"
        aria-label={view.top ? t("king_toad-play-pile", { face: view.top }) : t("king_toad-play-pile-empty")}
        onclick={() =>
          view.top && !table.race ? enlarge(closeUp(view.top)) : table.say(phrase("king_toad-play-pile-remark"))}
      >
        <Pile cards={played} untidy><span data-spot="top card"><Card face={view.top} /></span></Pile>
      </button>
    </div>
    <Track {view} {table} {turn} />
  </div>
</div>

<style>
  .middle {
    container-type: size;
    flex: 1;
    min-height: 0;
  }
  .scene {
    --king: min(47cqw, 63cqh);
    --pad: max(40px, var(--king) * 0.32);
    --say: max(0.75rem, var(--king) * 0.17);
    --news: clamp(var(--least-news, 0.75rem), var(--king) * 0.075, 1.25rem);
    --bubble-at: auto auto 114% 42%;
    --swell: 1.25;

    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto auto minmax(0, 0.12fr) / minmax(0, 1fr);
    height: 100%;
  }
  .board-news {
    position: relative;
    z-index: 2;
    align-self: safe end;
    pointer-events: none;
  }
  .piles {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(var(--king) * 0.04);
  }
  /* The ripples round the throne. */
  .piles::before {
    content: "";
    position: absolute;
    inset: 48% calc(50% - var(--king) * 1.04) calc(var(--pad) * -0.6);
    border-radius: 50%;
    background: #ffffff24;
    outline: 2px solid #ffffff24;
    outline-offset: calc(var(--king) * 0.05);
  }
  .pile {
    --corner: 10% / 7%;
    position: relative;
    width: max(44px, var(--king) * 0.44);
    margin-top: calc(var(--king) * 0.15);
    cursor: pointer;
  }
  .pile span {
    display: block;
  }
  b {
    position: absolute;
    right: -5px;
    bottom: -10px;
    padding: 0 0.4em;
    border: 2px solid var(--print);
    border-radius: 1em;
    background: var(--paper);
    color: var(--print);
    font-size: var(--news);
    line-height: 1.15;
    white-space: nowrap;
  }
  @container (aspect-ratio > 2) and (width >= 600px) {
    .scene {
      --king: min(28cqw, 80cqh);
      --pad: max(40px, var(--king) * 0.25);
      --say: max(0.75rem, var(--king) * 0.13);
      --news: clamp(var(--least-news, 0.75rem), var(--king) * 0.055, 1.25rem);
      --bubble-at: -14% auto auto 92%;
      --swell: 1.1;

      grid-template-rows: auto auto;
      align-content: center;
    }
    .board-news {
      position: absolute;
      --racer-width: 0 1 11em;
      inset: 0 0.5cqw 0 calc(50% + var(--king) * 1.03);
      max-width: calc(var(--news) * 17);
      align-self: center;
    }
    .pile {
      width: max(44px, var(--king) * 0.4);
      margin-top: calc(var(--king) * 0.3);
    }
  }
</style>
