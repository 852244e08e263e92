<!-- @component The shape that stands for a frog colour, the size of a letter. -->
<script lang="ts">
  import { coatOf } from "./art/colours";

  let { colour, fill }: { colour: string; fill?: string } = $props();

  const { emblem, skin } = $derived(coatOf(colour));
</script>

<svg viewBox="-10 -10 20 20" aria-hidden="true">
  <path
    d={emblem}
    fill={fill ?? skin}
    stroke="var(--print)"
    stroke-width="3"
    stroke-linejoin="round"
    paint-order="stroke"
  />
</svg>

<style>
  svg {
    display: inline-block;
    width: 1em;
    vertical-align: -0.15em;
  }
</style>
