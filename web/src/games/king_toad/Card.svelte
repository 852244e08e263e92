<!-- @component A card, as wide as its parent. A number shows as many frogs. -->
<script lang="ts">
  import { COLOURS } from "../../shared/colours";
  import FrogShape from "../../shared/FrogShape.svelte";
  import KingShape from "./KingShape.svelte";

  let { face }: { face: string } = $props();

  const colour = $derived({ 1: "green", 2: "blue", 3: "pink", 4: "orange" }[face] ?? "yellow");
  /** For each number, its frogs as left, top and scale. */
  const FROGS: Record<string, number[][]> = {
    1: [[15, 60, 0.7]],
    2: [
      [6, 78, 0.45],
      [49, 78, 0.45],
    ],
    3: [
      [30, 56, 0.4],
      [9, 93, 0.4],
      [51, 93, 0.4],
    ],
    4: [
      [10, 56, 0.39],
      [51, 56, 0.39],
      [10, 94, 0.39],
      [51, 94, 0.39],
    ],
  };
</script>

<svg viewBox="0 0 100 140" aria-hidden="true">
  <rect x="1" y="1" width="98" height="138" rx="10" fill={COLOURS[colour].tint} stroke="#22302b" stroke-width="2" />
  {#if face === "K"}
    <g transform="translate(2 6) scale(.96)"><KingShape /></g>
    <text x="50" y="128" font-size="22">KING</text>
  {:else}
    <text x="50" y="53" font-size="56">{face}</text>
    {#each FROGS[face] as [x, y, scale], index (index)}
      <g transform="translate({x} {y}) scale({scale})"><FrogShape {colour} /></g>
    {/each}
  {/if}
</svg>

<style>
  text {
    fill: #22302b;
    font-weight: 800;
    text-anchor: middle;
  }
</style>
