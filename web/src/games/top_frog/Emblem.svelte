<!-- @component The shape that stands for a frog colour, the size of a letter. -->
<script lang="ts">
  import { RAINBOW } from "./art/colours";
  import { named } from "./art/drawing";
  import { coat, hues } from "./inPlay.svelte";

  let { colour, fill }: { colour: string; fill?: string } = $props();

  const { emblem, skin } = $derived(coat(colour));
</script>

<svg viewBox="-10 -10 20 20" aria-hidden="true">
  <path
    d={emblem}
    fill={fill ?? named(hues() ?? {}, colour) ?? skin}
    stroke="var(--print)"
    stroke-width="3"
    stroke-linejoin="round"
    paint-order="stroke"
  />
  {#if colour === "wild"}
    {#each RAINBOW as [d, , stroke, width] (d)}<path {d} {stroke} stroke-width={width} fill="none" />{/each}
  {/if}
</svg>

<style>
  svg {
    display: inline-block;
    width: 1em;
    vertical-align: -0.15em;
  }
</style>
