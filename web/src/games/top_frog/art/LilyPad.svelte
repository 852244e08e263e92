<!-- @component What a stack stands on, as wide as its parent: the lily pad, or a stone. -->
<script lang="ts">
  import things from "$art/things.json";
  import { drawn, SHINE, type Drawing } from "./drawing";
  import Shapes from "./Shapes.svelte";

  let { stone = false }: { stone?: boolean } = $props();

  const STONE: Drawing = [
    ["M9 19Q8 6 44 5q46-1 47 13 1 10-39 11Q10 29 9 19z", "#b4b9ad"],
    ["M19 17q4-6 18-7", "none", SHINE, 3],
  ];
</script>

<svg viewBox="0 0 100 31" aria-hidden="true"><Shapes drawing={stone ? STONE : drawn(things.pad)} line={2.4} /></svg>
