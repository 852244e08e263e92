<!-- @component The hats that a coupon can buy, each with the most that it would score. -->
<script lang="ts">
  import { phrase, say, t } from "../../i18n/language.svelte";
  import { pointedAt } from "../../shared/board";
  import { enlarges } from "../../shared/enlarge.svelte";
  import Advice from "./Advice.svelte";
  import Hat from "./art/Hat.svelte";
  import { cardCloseUp } from "./closeUps";
  import { signed } from "./names";
  import { bestPoints, type Selection } from "./selection.svelte";
  import type { OwnScene } from "./types";

  let { catalogue, table, moves, selection, hat }: OwnScene & { selection: Selection; hat: number } = $props();

  const hats = $derived([...new Set(moves.map((move) => move.card ?? 0))]);
</script>

<Advice {table} text={phrase("top_frog_board-pick-hat")} cards={[catalogue.hats[hat]]} />
<div
  class="slots"
  role="group"
  aria-label={t("top_frog_board-hats")}
  style:--count={hats.length}
  style:--half={Math.max(3, Math.ceil(hats.length / 2))}
>
  {#each hats as card (card)}
    {const { name, label, image } = $derived(catalogue.hats[card])}
    <button
      class="hat"
      aria-pressed={card === hat}
      data-suggested={pointedAt(card !== hat && card === selection.suggested?.card)}
      onclick={() => selection.wish((move) => move.verb === "hat" && move.card === card)}
      {@attach enlarges(() => cardCloseUp(catalogue, "hats", card))}
    >
      <Hat {name} {image} /><span class="unseen">{say(label)}</span><b>{signed(bestPoints(moves, card))}</b>
    </button>
  {/each}
</div>

<style>
  .hat {
    position: relative;
    border: calc(1.5 * var(--u)) solid transparent;
    border-radius: calc(8 * var(--u));
    background: var(--paper) padding-box;
    box-shadow: inset 0 0 0 1px;
    color: var(--print);
    font-size: var(--small);
    line-height: 1.1;
  }
  .hat :global(svg) {
    position: absolute;
    top: 0.1em;
    left: 0;
    width: 100%;
    height: calc(100% - 1.3em);
  }
  b {
    position: absolute;
    inset: auto 0 0.1em;
  }
  [aria-pressed="true"] {
    border-color: var(--on-water);
    background: var(--gold);
  }
</style>
