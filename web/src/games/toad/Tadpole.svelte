<!-- @component A tadpole whose back gains a hand's spots, and who is a toad at ten and ten. -->
<script lang="ts">
  import FrogShape from "../../shared/FrogShape.svelte";
  import { range } from "../../shared/words";

  let { red, black }: { red: number; black: number } = $props();
</script>

<svg viewBox="0 0 150 80" aria-hidden="true" stroke="#22302b" stroke-width="2" stroke-linejoin="round">
  {#if red === 10 && black === 10}
    <g transform="translate(33 -6) scale(.86)"><FrogShape colour="toad" girth={0.9} mood="shouting" /></g>
  {:else}
    <path d="M56 24Q36 20 26 34T3 34q8 26 28 18t25 4z" fill="#d9d78a" />
    <ellipse cx="96" cy="40" rx="51" ry="35" fill="#efedc4" />
    <circle cx="132" cy="30" r="8" fill="#fff" /><circle cx="134" cy="31" r="3" fill="#22302b" />
    <path d="M128 50q8 5 15-2" fill="none" stroke-linecap="round" />
    {#each [red, black] as spots, colour (colour)}
      {#each range(10) as spot (spot)}
        <circle
          cx={68 + (spot % 5) * 12}
          cy={20 + colour * 28 + Math.floor(spot / 5) * 12}
          r="4.5"
          stroke-width="1"
          stroke={colour ? "#22302b" : "#c62828"}
          fill={spot >= spots ? "transparent" : colour ? "#22302b" : "#c62828"}
        />
      {/each}
    {/each}
  {/if}
</svg>

<style>
  circle {
    transition: fill 0.4s;
  }
</style>
