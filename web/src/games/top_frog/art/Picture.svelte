<!-- @component A card's own picture, whole, in a box of an svg. Without one, the card's drawing is shown. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { pictureOf } from "../../../shared/pictures.svelte";

  interface Props {
    image: string | undefined;
    box: [x: number, y: number, width: number, height: number];
    children: Snippet;
  }
  let { image, box, children }: Props = $props();

  const href = $derived(pictureOf(image));
  const [x, y, width, height] = $derived(box);
</script>

{#if href}
  <image {href} {x} {y} {width} {height} preserveAspectRatio="xMidYMax meet" />
{:else}
  {@render children()}
{/if}
