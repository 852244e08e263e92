<!-- @component Steps, scrubs and plays a replay. The language is here too, as the bar above is full on a phone. -->
<script lang="ts">
  import { announce } from "../access/announce";
  import { numeral, t } from "../i18n/language.svelte";
  import LanguageButton from "../i18n/LanguageButton.svelte";
  import Icon from "../shared/Icon.svelte";
  import type { Player } from "./player.svelte";

  let { player }: { player: Player } = $props();

  const SPEEDS = {
    slow: { label: "½×", rest: 2000, next: "normal" },
    normal: { label: "1×", rest: 900, next: "quick" },
    quick: { label: "3×", rest: 250, next: "slow" },
  } as const;

  const speed = $derived(SPEEDS[player.pace as keyof typeof SPEEDS]);
  const { stop, stops, running, atEnd } = $derived(player);
  const place = $derived(t("replay-step-of", { step: stop + 1, steps: stops.length }));

  $effect(() => {
    if (atEnd) player.running = false;
    if (!running || player.animator.playing || stop === stops.length - 1) return;
    const timer = setTimeout(() => player.forward(), speed.rest);
    return () => clearTimeout(timer);
  });

  function back() {
    player.toStop(stop - 1);
    announce(place);
  }

  function forward() {
    player.running = false;
    player.forward();
  }

  /** The arrow keys, wherever they mean nothing else. */
  function key(event: KeyboardEvent) {
    const taken = event.altKey || event.metaKey || (event.target as Element).closest("input, select, dialog");
    if (taken || !["ArrowLeft", "ArrowRight"].includes(event.key)) return;
    (event.key === "ArrowLeft" ? back : forward)();
  }
</script>

<svelte:window onkeydown={key} />

<div role="group" aria-label={t("replay-controls")}>
  <button class="button round quiet" aria-label={t("replay-back")} data-repeats aria-disabled={!stop} onclick={back}>
    <Icon name="back" />
  </button>
  <button
    class="button round main"
    aria-label={t(running ? "replay-pause" : "replay-play")}
    onclick={() => (running ? (player.running = false) : player.run())}
  >
    <Icon name={running ? "pause" : atEnd ? "again" : "play"} />
  </button>
  <button
    class="button round quiet"
    aria-label={t("replay-forward")}
    data-repeats
    aria-disabled={atEnd}
    onclick={forward}
  >
    <Icon name="next" />
  </button>
  <input
    type="range"
    aria-label={t("replay-position")}
    aria-valuetext={place}
    max={stops.length - 1}
    value={stop}
    oninput={(event) => player.toStop(event.currentTarget.valueAsNumber)}
  />
  <span class="count" aria-hidden="true">{numeral(stop + 1)} / {numeral(stops.length)}</span>
  <button
    class="button round quiet speed"
    data-repeats
    aria-label={t("replay-speed", { speed: speed.label })}
    onclick={() => (player.pace = speed.next)}
  >
    {speed.label}
  </button>
  <LanguageButton />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 2px;
    width: min(44rem, 100% - 12px);
    margin: 0 auto clamp(3px, 4vh - 24px, 12px);
    padding: 1px 4px;
    border-radius: 28px;
    background: var(--panel);
    color: var(--ink);
    box-shadow: var(--shadow);
  }
  div input[type="range"] {
    flex: 1;
    width: 0;
    margin: 0;
    padding: 0 5px;
    border: 0;
    accent-color: var(--link);
    outline-offset: -3px;
    cursor: pointer;
  }
  .count {
    min-width: 5.2em;
    color: var(--soft);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .speed {
    font-size: clamp(0.75rem, 22px, 1rem);
    white-space: nowrap;
  }
  @media (width < 34rem) {
    .count {
      display: none;
    }
  }
</style>
