<!-- @component The hand, red before black. Its cards shrink as it grows, and then take more rows. -->
<script lang="ts">
  import { say, t } from "../../i18n/language.svelte";
  import { arranged, spoken } from "./art/cards";
  import Moving from "./Moving.svelte";
  import Slot from "./Slot.svelte";
  import type { Turn } from "./turn.svelte";

  let { cards, turn }: { cards: string[]; turn: Turn } = $props();
</script>

<div class="hand" role="group" aria-label={t("toad-your-hand")} style:--cards={Math.max(cards.length, 1)}>
  {#each arranged(cards) as card (card)}
    <div><Slot {turn} action="discard {card}" label={say(spoken(card))} {card}><Moving {card} /></Slot></div>
  {/each}
</div>

<style>
  .hand {
    --gap: clamp(5px, var(--room) / var(--cards) * 0.13, 14px);
    --width: clamp(max(44px, var(--card) * 0.55), var(--room) / var(--cards) - var(--gap), var(--card));
    display: flex;
    flex: 1 0 100%;
    flex-wrap: wrap;
    align-content: center;
    justify-content: center;
    gap: 0 var(--gap);
    min-width: calc(var(--card) * 3.4);
    max-width: calc(var(--room) + 8px);
    min-height: calc(var(--card) * 1.4);
    padding-bottom: calc(var(--width) * (1.4 - var(--row-step, 1.02)));
  }
  /* A row covers the foot of the one above, whose corners stay in sight. */
  .hand div {
    height: calc(var(--width) * var(--row-step, 1.02));
  }
</style>
