<!-- @component How the last race or round ended, until play has moved on. -->
<script lang="ts">
  import { say } from "../../i18n/language.svelte";
  import type { RaceTime } from "../../protocol";
  import Podium from "./Podium.svelte";
  import Prize from "./Prize.svelte";
  import type { Props } from "./turn.svelte";

  let { history, table, hidden }: Pick<Props, "history" | "table"> & { hidden: boolean } = $props();

  const MOVES_SHOWN = 3;
  const since = $derived.by(() => {
    const start = history.findLastIndex(({ event }) => ["called", "raced", "round_won"].includes(event.type));
    const lines = start < 0 ? [] : history.slice(start);
    return lines.filter(({ event }) => event.type === "played" || event.type === "drew").length < MOVES_SHOWN
      ? lines
      : [];
  });
  const race = $derived(history.findLast(({ event }) => event.type === "called" || event.type === "raced"));
  const won = $derived(since.find(({ event }) => event.type === "round_won"));
  /** A race that ends a round is shown with the prize. */
  const raced = $derived(race && since.length && race.key >= since[0].key - +!!won ? race.event : null);

  // Times come only with the message that settles their race.
  let times: RaceTime[] = $state.raw([]);
  $effect.pre(() => {
    if (table.times.length || race?.event.type !== "raced") times = table.times;
  });
</script>

<div class="news" {hidden}>
  {#if raced?.type === "raced" && raced.winner !== null}
    {const winner = $derived(raced.winner)}
    {const inOrder = $derived([winner, ...raced.racers.filter((seat) => seat !== winner)])}
    <Podium seats={table.seats} racers={times.length ? times.map(({ seat }) => seat) : inOrder} {times} />
  {/if}
  {#if won?.event.type === "round_won"}
    <Prize winner={table.seats[won.event.seat]} text={say(won.text)} grand={table.playing && won === history.at(-1)} />
  {/if}
</div>

<style>
  .news:not([hidden]) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
</style>
