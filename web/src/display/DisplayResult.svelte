<!-- @component A game's result on the big screen, beside the table's tally of wins. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../i18n/language.svelte";
  import Confetti from "../play/Confetti.svelte";
  import { CountUp } from "../play/countUp.svelte";
  import Scores from "../play/Scores.svelte";
  import Winners from "../play/Winners.svelte";
  import type { Ending, TableMessage } from "../protocol";
  import { hostName } from "../shared/words";
  import Wins from "../shared/Wins.svelte";

  let { ending, table }: { ending: Ending; table: TableMessage } = $props();

  const { result } = $derived(ending);
  const host = $derived(hostName(table));
  const count = untrack(() => new CountUp(result, table.rules.pace));
</script>

{#if count.done}<Confetti />{/if}

<div class="veil">
  <section class="panel" aria-label={t("play-result")}>
    <div class="verdict"><Winners {result} seats={table.seats} {count} /></div>
    <div class="figures">
      <Scores {result} seats={table.seats} {count} />
    </div>
    <div class="after">
      <Wins seats={table.seats} wins={count.done ? ending.wins : undefined} named />
      <p>{t(host ? "play-can-start" : "play-host-can-start", { host })}</p>
    </div>
  </section>
</div>

<style>
  .veil {
    z-index: 28;
    display: grid;
    place-items: center;
    padding: 1rem;
    background: #0a2624b0;
  }
  section {
    --frog: 11rem;
    --verdict: 2.6rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.8rem 1.5rem;
    width: min(56rem, 100%);
    padding: 1rem 1.4rem;
    border-radius: 1.6rem;
    text-align: center;
    animation: rise 0.4s;
  }
  .verdict {
    flex: 2 1 18rem;
  }
  .figures {
    --name-lines: 1;
    flex: 3 1 28rem;
    font-size: 1.4rem;
  }
  .after {
    display: grid;
    flex: 1 1 100%;
    gap: 0.4rem;
    font-size: 1.2rem;
  }
  /* Nobody can scroll a television, so long names are cut short. */
  .after :global(:is(.wins, ul)) {
    flex-wrap: nowrap;
    min-width: 0;
  }
  .after :global(.wins > b) {
    flex: none;
  }
  .after :global(li) {
    flex: 1 1 0;
    min-width: 0;
    max-width: max-content;
    word-break: break-all;
  }
  @media (orientation: portrait) {
    section {
      --frog: 8rem;
    }
    .after :global(:is(.wins, ul)) {
      flex-wrap: wrap;
    }
    .after :global(li) {
      flex-basis: 30%;
    }
  }
</style>
