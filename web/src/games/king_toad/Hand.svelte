<!-- @component The hand, in one pile for each kind of card, so that a card is where a racing finger expects it. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import type { KingToadView } from "../../protocol";
  import { pointedAt, type TableSide } from "../../shared/board";
  import { enlarge, enlarges } from "../../shared/enlarge.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { range } from "../../shared/words";
  import Card from "./art/Card.svelte";
  import { FACES, NUMBERS } from "./art/faces";
  import { closeUp } from "./closeUp";
  import type { Turn } from "./turn.svelte";

  let { view, table, turn }: { view: KingToadView; table: TableSide; turn: Turn } = $props();

  const MOST_STACKED = 4;
  /** While there is something to do, the cards that have no part in it step back. */
  const racers = $derived(turn.counting ? NUMBERS : [`${view.needed}`]);
  const inPlay = $derived(!table.decision ? FACES : turn.calling ? ["K"] : turn.racing ? racers : turn.fitting);
  const poised = $derived(turn.counting ? null : turn.poised);
  let raced = false;

  /** A race counts the touch, not its release. */
  function down(face: string, event: PointerEvent) {
    raced = turn.racing;
    if (raced) turn.tap(face, event);
  }

  /** The click that ends a race tap mustn't become a play, even if the race has closed since. */
  function click(face: string, event: MouseEvent) {
    if (table.replay) enlarge(closeUp(face));
    else if (!raced || event.detail === 0) turn.tap(face, event);
    raced = false;
  }
</script>

<div class="hand" role="group" aria-label={t("king_toad-your-hand")}>
  {#each FACES as face (face)}
    {const count = $derived(view.hand.filter((card) => card === face).length)}
    {const playable = $derived(turn.playable.includes(face))}
    <div class="place" data-spot="hand {face}">
      {#if count}
        <button
          class={{ playable: turn.lit.includes(face), lifted: turn.lifted === face, idle: !inPlay.includes(face) }}
          style:--stacked={Math.min(count, MOST_STACKED) - 1}
          aria-label={t("king_toad-held", { face, count })}
          aria-describedby={playable ? "can-be-played" : undefined}
          data-suggested={pointedAt(turn.suggested === face)}
          data-focus-first={poised === face ? "" : undefined}
          onpointerdown={(event) => down(face, event)}
          onclick={(event) => click(face, event)}
          {@attach enlarges(() => (table.race ? null : closeUp(face)))}
        >
          <span class="stack">
            {#each range(Math.min(count, MOST_STACKED)).reverse() as depth (depth)}
              <span class="card" style:--depth={depth}><Card {face} /></span>
            {/each}
          </span>
          {#if count > 1}<b>×{count}</b>{/if}
          {#if poised === face && !playable}
            <span class="mark"><Icon name="pause" /></span>
          {:else if view.drawn === face}
            <span class="mark"><Icon name="plus" /></span>
          {/if}
        </button>
      {/if}
    </div>
  {/each}
  <span id="can-be-played" hidden>{t("king_toad-playable")}</span>
</div>

<style>
  .hand {
    --corner: calc(var(--card) * 0.11);
    --step: calc(var(--card) * 0.075);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--card) * 0.3) calc(var(--card) * 0.14);
    max-width: var(--hand-width);
    padding-top: calc(var(--card) * 0.34);
  }
  .place {
    position: relative;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: var(--corner);
    background: var(--hollow);
  }
  button {
    position: absolute;
    inset: auto 0 0;
    height: calc(100% + var(--stacked) * var(--step));
    border-radius: var(--corner);
    transition:
      translate 0.12s,
      scale 0.12s;
  }
  .playable {
    translate: 0 calc(var(--card) * -0.1);
  }
  .lifted {
    translate: 0 calc(var(--card) * -0.22);
    scale: 1.08;
  }
  button:active {
    scale: 0.96;
  }
  .stack {
    position: absolute;
    inset: 0;
    transition: opacity 0.15s;
  }
  .idle .stack {
    opacity: 0.55;
  }
  .card {
    position: absolute;
    inset: auto 0 calc(var(--depth) * var(--step));
    animation: pop 0.2s;
  }
  b,
  .mark {
    position: absolute;
    right: -5px;
    border: 2px solid var(--print);
    border-radius: 1em;
    background: var(--paper);
    color: var(--print);
    font-size: max(0.8rem, var(--card) * 0.17);
    line-height: 1.15;
    white-space: nowrap;
  }
  b {
    bottom: -6px;
    padding: 0 0.3em;
  }
  .mark {
    top: -8px;
    padding: 0.12em;
    background: var(--gold);
  }
</style>
