<!-- @component A hat, as wide as its parent. -->
<script lang="ts">
  import { hatDrawing } from "./hats";
  import Shapes from "./Shapes.svelte";

  let { name }: { name: string } = $props();
</script>

<svg viewBox="0 0 60 51" aria-hidden="true"><Shapes drawing={hatDrawing(name)} line={1.7} /></svg>
