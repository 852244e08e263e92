<!-- @component Who raced, the quickest first, and each one's time where the race was timed. -->
<script lang="ts">
  import type { RaceTime, SeatInfo } from "../../protocol";
  import Frog from "../../shared/Frog.svelte";
  import Crown from "./art/Crown.svelte";

  let { seats, racers, times }: { seats: SeatInfo[]; racers: number[]; times: RaceTime[] } = $props();

  const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;
</script>

<ol aria-label={times.length ? "Race times" : "Who raced"}>
  {#each racers as seat, place (seat)}
    {const time = $derived(times.find((time) => time.seat === seat))}
    <li class={{ won: !place }} style:--place={place}>
      <span class="racer">
        {#if !place}<svg viewBox="-35 -48 70 54" aria-hidden="true"><Crown /></svg>{/if}
        <Frog colour={seats[seat].frog} size="100%" mood={place ? "sad" : "shouting"} />
      </span>
      <span class="step">
        <span class="name">{seats[seat].name}</span>
        {#if time}
          <b>{seconds(time.reaction_ms + time.penalty_ms)}</b>
          {#if time.penalty_ms}<small>with a penalty</small>{/if}
          {#if time.head_start_ms}<small>less {seconds(time.head_start_ms)} head start</small>{/if}
        {/if}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 3px;
    font-size: var(--news);
    line-height: 1.05;
    text-align: center;
  }
  li {
    display: grid;
    flex: 0 1 6.5em;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    animation: rise 0.3s calc(var(--place) * 0.12s) backwards;
  }
  .racer {
    position: relative;
    width: 2.2em;
    margin: 0 auto -0.1em;
  }
  svg {
    position: absolute;
    inset: -32% 22% auto;
    z-index: 1;
  }
  .won .racer {
    animation: bob 0.25s 8 alternate ease-out;
  }
  .step {
    display: grid;
    padding: 0.15em 0.1em;
    border: 2px solid var(--print);
    border-radius: 0.6em;
    background: var(--paper);
    color: var(--print);
  }
  .won .step {
    padding-block: 0.45em;
    background: var(--gold);
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    font-size: 1.15em;
    white-space: nowrap;
  }
  small {
    font-size: 0.85em;
  }
</style>
