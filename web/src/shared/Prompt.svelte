<!-- @component What to do now, or else who is awaited. It announces each new text once. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { announce } from "../access/announce";
  import type { TableSide } from "./board";
  import { listed } from "./words";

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
  const names = $derived(awaited.length > 3 ? `${awaited.length} players` : listed(awaited.map(({ name }) => name)));
  const waiting = $derived(
    names && (doing ?? (table.replay ? `${names} to play` : `Waiting for ${names}…`)),
  );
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
