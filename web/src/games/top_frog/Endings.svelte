<!-- @component How near each of the four endings is. `full` adds what each one is. -->
<script lang="ts" module>
  import type { TopFrogView } from "../../protocol";

  export const deckSize = ({ deck, under }: TopFrogView) => deck.reduce((sum, count) => sum + count, under.length);
</script>

<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import type { Scene } from "./types";

  let { view, catalogue, full = false }: Omit<Scene, "table"> & { full?: boolean } = $props();

  const cards = $derived(deckSize(view) + view.river.length);
  const worn = $derived(Math.max(...view.seats.map(({ stacks }) => stacks.filter(({ hat }) => hat !== null).length)));
  const round = $derived(Math.max(view.round, 1));
  const finalRound = $derived(Math.min(view.last_round ?? Infinity, view.round_limit));
  const last = $derived(view.phase !== "over" && view.round === finalRound);
  const endings = $derived([
    { name: "hats", args: { hats: view.hats.length }, gone: 1 - view.hats.length / catalogue.hats_dealt },
    { name: "cards", args: { cards }, gone: 1 - cards / catalogue.cards_to_come },
    { name: "worn", args: { worn }, gone: worn / 3 },
    { name: "round", args: { last, round, rounds: finalRound }, gone: view.round / finalRound },
  ]);
</script>

<span class={["endings", { full, last }]}>
  {#each endings as { name, args, gone } (name)}
    {const [short, long] = $derived([
      t(`top_frog_board-ending-${name}-short`, args),
      t(`top_frog_board-ending-${name}-long`, args),
    ])}
    <span class={["ending", { near: gone > 0.65 }]}>
      <span class="words"><span class="short">{short}</span><span class="long">{long}</span></span>
      <span class="bar"><span style:width="{100 * gone}%"></span></span>
      {#if full}<span class="soft">{t(`top_frog_board-ending-${name}-rule`)}</span>{/if}
    </span>
  {/each}
</span>

<style>
  .endings {
    display: grid;
    line-height: 1.1;
    text-align: left;
  }
  .ending {
    display: grid;
    grid-template-columns: 1fr 1.5em;
    align-items: center;
    gap: 0.3em;
    white-space: nowrap;
  }
  .near .words {
    font-weight: 600;
  }
  .last .ending:last-child .words {
    border-radius: 0.3em;
    background: var(--gold);
    color: var(--print);
  }
  .bar {
    height: 0.6em;
    overflow: hidden;
    border: 1px solid;
    border-radius: 1em;
  }
  .bar span {
    display: block;
    height: 100%;
    background: currentcolor;
    transition: width 0.4s;
  }
  .near .bar span {
    background: var(--alarm);
  }
  .full {
    gap: 1em;
    line-height: 1.25;
  }
  .full .ending {
    grid-template-columns: 1fr 40%;
    white-space: normal;
  }
  .full .words {
    font-weight: 600;
  }
  .soft {
    grid-column: 1 / -1;
  }
  .short {
    display: none;
  }
  @container (width < 50rem) or (aspect-ratio < 1.05) or (height < 28rem) {
    /* The deck and the river show how many cards are left. */
    .endings:not(.full) .ending:nth-child(2),
    .endings:not(.full) .long {
      display: none;
    }
    .endings:not(.full) .short {
      display: inline;
    }
  }
</style>
