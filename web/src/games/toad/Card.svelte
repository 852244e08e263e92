<!-- @component A playing card, as wide as its parent. A small one shows only its rank and suit. -->
<script lang="ts">
  import FrogShape from "../../shared/FrogShape.svelte";
  import { PIPS, rankOf, spoken, SUIT_SHAPES, suitOf } from "./cards";

  let { card, small = false }: { card: string; small?: boolean } = $props();

  const HEADWEAR: Record<string, string> = {
    J: "M36 16q0-16 16-14t12 14zM58 4q8-14 18-10-4 12-18 10z",
    Q: "M37 17q-4-8-3-15 7 1 9 7 1-10 7-14 6 4 7 14 2-6 9-7 1 7-3 15z",
    K: "M37 17L32-7l10 9 8-13 8 13 10-9-5 24z",
  };
  const rank = $derived(rankOf(card));
  const shape = $derived(SUIT_SHAPES[suitOf(card)]);
  const red = $derived("HD".includes(suitOf(card)));
</script>

<svg viewBox="0 0 100 140" role="img" aria-label={spoken(card)} fill={red ? "#c62828" : "#22302b"}>
  <rect x="1" y="1" width="98" height="138" rx="10" fill="#fffdf7" stroke="#22302b" stroke-width="2" />
  {#if small}
    <text x="50" y="62" font-size="62" text-anchor="middle">{rank}</text>
    <path d={shape} transform="translate(50 102) scale(2.6)" />
  {:else}
    <text x="8" y="35" font-size="35">{rank}</text>
    <path d={shape} transform="translate(78 23) scale(1.25)" />
    {#if rank in PIPS}
      {#each PIPS[rank] as [x, y], index (index)}
        <path d={shape} transform="translate({x - 2} {y}) scale({rank === 'A' ? 2.6 : 0.95})" />
      {/each}
    {:else}
      <g transform="translate(19 50) scale(.62)">
        <FrogShape colour={red ? "red" : "teal"} />
        <path d={HEADWEAR[rank]} fill="#ffcf4a" stroke="#22302b" stroke-width="2.5" stroke-linejoin="round" />
      </g>
      {#each [38, 62] as x (x)}<path d={shape} transform="translate({x} 123) scale(.95)" />{/each}
    {/if}
  {/if}
</svg>

<style>
  text {
    font-weight: 800;
    letter-spacing: -0.06em;
  }
</style>
