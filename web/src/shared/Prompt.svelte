<!-- @component What to do now, or else who is awaited. It announces each new text once. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { announce } from "../access/announce";
  import { t } from "../i18n/language.svelte";
  import type { TableSide } from "./board";

  interface Props {
    table: TableSide;
    text: string | null;
    /** What a screen reader is told, if that is more than the text. */
    aloud?: string | null;
    /** What the one player who is awaited is doing, as in "Lily is choosing a card…". */
    doing?: string;
    children?: Snippet;
  }
  let { table, text, aloud = text, doing, children }: Props = $props();

  const awaited = $derived(
    table.waiting.filter((seat) => table.replay || seat !== table.seat).map((seat) => table.seats[seat]),
  );
  const waiting = $derived.by(() => {
    const [count, players] = [awaited.length, awaited.map(({ name }) => name)];
    if (!count) return "";
    if (doing) return doing;
    if (count > 3) return t(table.replay ? "page-to-play-many" : "page-waiting-for-many", { count });
    return t(table.replay ? "page-to-play" : "page-waiting-for", { players });
  });
  // A bot's move follows at once, and says whose it was.
  const spoken = $derived(table.replay ? "" : (aloud ?? (awaited.some(({ bot }) => !bot) ? waiting : "")));
  // Nobody is awaited while events are played, and the same wait resumes after each step of another's turn.
  let last = "";
  const yours = $derived(text !== null);
  $effect(() => {
    if (spoken && (yours || spoken !== last)) announce((last = spoken));
  });
</script>

<div class="prompt row centred">
  <p class={{ yours: text, unseen: !text && !waiting }}>{text ?? waiting}</p>
  {@render children?.()}
</div>

<style>
  .prompt {
    min-height: 48px;
    gap: 0.25rem 0.4rem;
  }
  p {
    padding: 0.25rem 0.8rem;
    border-radius: 1rem;
    background: var(--glass);
    font-size: max(1em, 2.4cqmin);
    line-height: 1.15;
  }
  /* Large text on a phone: each line of the prompt takes room from the cards. */
  @container (width < 19rem) {
    .prompt {
      gap: 4px;
      font-size: 0.75rem;
    }
  }
  .yours {
    background: var(--on-water);
    color: var(--panel);
    font-weight: 600;
  }
</style>
