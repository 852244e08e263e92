<!-- @component The leader while the score counts up, and then the crowned winners. `--frog` and `--verdict` size it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { announce } from "../access/announce";
  import { say, sentences, t, type Words } from "../i18n/language.svelte";
  import type { Result, SeatInfo } from "../protocol";
  import Perch from "../shared/Perch.svelte";
  import { sound } from "../sound/sound";
  import type { CountUp } from "./countUp.svelte";

  interface Props {
    result: Result;
    seats: SeatInfo[];
    count: CountUp;
    /** What to say in place of the result's own reason. */
    words?: Words | null;
  }
  let { result, seats, count, words }: Props = $props();

  const winners = $derived(result.standings.filter(({ won }) => won).map(({ seat }) => seats[seat]));
  const verdict = $derived(t("play-winners", { winners: winners.map(({ name }) => name) }));
  const headline = $derived(winners.length > 2 ? t("play-many-winners", { count: winners.length }) : verdict);
  const done = $derived(count.done);
  const leaders = $derived(done ? winners : [seats[count.rows[0].seat]]);

  $effect(() => {
    if (!done) return;
    untrack(() => {
      announce(sentences(verdict, result.reason));
      sound(winners.some(({ yours }) => yours) ? "win" : "fanfare");
    });
  });
</script>

<div class={["winners", { done }]}>
  {#each leaders as { key, frog } (key)}
    <div><Perch colour={frog} mood={done ? "shouting" : "happy"} crowned={done} /></div>
  {/each}
</div>
<div>
  <h2 class="clamped">{done ? headline : t("play-counting")}</h2>
  <p class="soft">{say(words ?? result.reason)}</p>
</div>

<style>
  .winners {
    display: flex;
    align-items: end;
    justify-content: center;
    height: var(--frog);
  }
  .winners div {
    flex: 0 1 var(--frog);
  }
  .done {
    --sitter: cheer 0.3s 12 alternate ease-out;
  }
  h2 {
    font-size: var(--verdict);
    line-height: 1.15;
  }
  p {
    font-size: 0.9em;
  }
  @keyframes -global-cheer {
    to {
      translate: 0 -16px;
    }
  }
</style>
