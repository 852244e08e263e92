<!-- @component What a stack stands on, as wide as its parent: the lily pad, or a stone. -->
<script lang="ts">
  import { GOLD, oval, SHINE, type Drawing } from "./drawing";
  import Shapes from "./Shapes.svelte";

  let { stone = false }: { stone?: boolean } = $props();

  const PAD: Drawing = [
    ["M46 17L30 28C8 26 2 21 2 16 2 8 24 3 50 3s48 5 48 13c0 9-28 14-55 13z", "#7fcb58"],
    ["M46 17L14 13M46 17L40 6M46 17l28-9M46 17l36 4", "none", "#4e9b3b", 1.6],
    ["M85 22q-11-1-11-10 6 0 8 4-2-9 3-14 6 5 3 14 3-4 10-4-1 10-13 10z", "#ffd3e4"],
    [oval(85, 18, 2.4), GOLD, "none"],
  ];
  const STONE: Drawing = [
    ["M9 19Q8 6 44 5q46-1 47 13 1 10-39 11Q10 29 9 19z", "#b4b9ad"],
    ["M19 17q4-6 18-7", "none", SHINE, 3],
  ];
</script>

<svg viewBox="0 0 100 31" aria-hidden="true"><Shapes drawing={stone ? STONE : PAD} line={2.4} /></svg>
