<!-- @component Something on the table that a tap takes or discards, as wide as `--width`. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { phrase, say, t } from "../../i18n/language.svelte";
  import { enlarges, type CloseUp } from "../../shared/enlarge.svelte";
  import { closeUp } from "./closeUp";
  import type { Turn } from "./turn.svelte";

  interface Props {
    turn: Turn;
    action: string;
    label: string;
    /** The card that shows. */
    card?: string;
    /** Its close-up, if that is more than the card. */
    whole?: CloseUp;
    children: Snippet;
  }
  let { turn, action, label, card, whole, children }: Props = $props();

  const playable = $derived(turn.can(action));
  const title = $derived.by(() => {
    if (!playable) return undefined;
    const does = phrase(action.startsWith("discard") ? "toad-tap-discards" : "toad-tap-takes");
    const spots = card && turn.outcome(action);
    return spots ? t("toad-tap-leaves", { does, spots }) : say(does);
  });
</script>

<button
  class={{ playable, sent: turn.isSent(action) }}
  aria-label={label}
  {title}
  data-suggested={turn.pointer(action)}
  onclick={({ currentTarget }) => turn.tap(action, currentTarget, card)}
  {@attach enlarges(() => whole ?? (card ? closeUp(card) : null))}
>
  {@render children()}
</button>

<style>
  button {
    --corner: 9% / 6.5%;
    position: relative;
    display: block;
    width: var(--width);
    aspect-ratio: 5 / 7;
    border-radius: var(--corner);
    transition:
      translate 0.1s,
      scale 0.1s;
  }
  button:active {
    scale: 0.96;
  }
  .sent {
    translate: 0 -10%;
    scale: 1.06;
  }
  @media (hover: hover) {
    .playable:hover {
      scale: 1.05;
    }
  }
</style>
