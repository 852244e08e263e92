<!-- @component A hat, as wide as its parent. -->
<script lang="ts">
  import { hatDrawing } from "./hats";
  import Picture from "./Picture.svelte";
  import Shapes from "./Shapes.svelte";

  let { name, image }: { name: string; image?: string } = $props();
</script>

<svg viewBox="0 0 60 51" aria-hidden="true">
  <Picture {image} box={[0, 0, 60, 51]}><Shapes drawing={hatDrawing(name)} line={1.7} /></Picture>
</svg>
