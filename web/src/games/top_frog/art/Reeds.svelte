<!-- @component A clump of bulrushes, as wide as its parent. -->
<script lang="ts">
  import things from "$art/things.json";
  import { drawn } from "./drawing";
  import Shapes from "./Shapes.svelte";
</script>

<svg viewBox="0 0 60 100" aria-hidden="true"><Shapes drawing={drawn(things.reeds)} /></svg>
