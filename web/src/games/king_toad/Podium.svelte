<!-- @component Who raced, the quickest first, and each one's time where the race was timed. -->
<script lang="ts">
  import { language, t } from "../../i18n/language.svelte";
  import type { RaceTime, SeatInfo } from "../../protocol";
  import Frog from "../../shared/Frog.svelte";
  import Crown from "./art/Crown.svelte";

  let { seats, racers, times }: { seats: SeatInfo[]; racers: number[]; times: RaceTime[] } = $props();

  const hundredths = $derived(new Intl.NumberFormat(language.code, { minimumFractionDigits: 2 }));
  const seconds = (ms: number) => t("king_toad-seconds", { seconds: hundredths.format(+(ms / 1000).toFixed(2)) });
</script>

<ol aria-label={t(times.length ? "king_toad-race-times" : "king_toad-racers")}>
  {#each racers as seat, place (seat)}
    {const time = $derived(times.find((time) => time.seat === seat))}
    <li class={{ won: !place }} style:--place={place}>
      <span class="racer">
        {#if !place}<svg viewBox="-35 -48 70 54" aria-hidden="true"><Crown /></svg>{/if}
        <Frog colour={seats[seat].frog} size="100%" mood={place ? "sad" : "shouting"} />
      </span>
      <span class="words">
        <span class="name">{seats[seat].name}</span>
        {#if time}
          <b>{seconds(time.reaction_ms + time.penalty_ms)}</b>
          {#if time.penalty_ms}<small>{t("king_toad-penalty")}</small>{/if}
          {#if time.head_start_ms}<small>{t("king_toad-head-start", { time: seconds(time.head_start_ms) })}</small>{/if}
        {/if}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    font-size: var(--news);
    line-height: 1;
  }
  li {
    display: flex;
    flex: var(--racer-width, 0 1 auto);
    align-items: center;
    gap: 0.3em;
    padding: 0.15em 0.5em 0.15em 0.3em;
    border: 2px solid var(--print);
    border-radius: 0.9em;
    background: var(--paper);
    color: var(--print);
    animation: rise 0.3s calc(var(--place) * 0.15s) backwards;
  }
  .won {
    background: var(--gold);
    font-size: 1.2em;
  }
  .racer {
    position: relative;
    flex: none;
    width: 1.8em;
  }
  svg {
    position: absolute;
    inset: -42% 15% auto;
    z-index: 1;
  }
  .won .racer {
    animation: bob 0.25s 8 alternate ease-out;
  }
  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, auto) auto;
    justify-content: space-between;
    gap: 0 0.3em;
    white-space: nowrap;
  }
  .name {
    max-width: 5em;
    overflow: clip visible;
    text-overflow: ellipsis;
  }
  small {
    grid-column: 1 / -1;
  }
  /* With large text only the winner fits above the King. */
  @container (width < 19rem) {
    li:not(.won) {
      display: none;
    }
    .won {
      font-size: 1em;
    }
  }
</style>
