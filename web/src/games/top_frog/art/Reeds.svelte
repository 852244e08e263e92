<!-- @component A clump of bulrushes, as wide as its parent. -->
<script lang="ts">
  import { LEAF, type Drawing } from "./drawing";
  import Shapes from "./Shapes.svelte";

  const REEDS: Drawing = [
    ["M24 96Q22 50 17 6M33 96q3-36 11-72", "none"],
    ["M14 18q3-7 7-1l2 22q-3 7-7 1zM40 33q4-6 7 1l-4 19q-4 5-7-1z", "#9a6238"],
    ["M24 98Q16 66 2 54q2 26 14 44zM32 98q8-30 26-38-8 18-16 38z", "#4e9b3b"],
    ["M22 98q0-34 9-56 5 30 3 56z", LEAF],
  ];
</script>

<svg viewBox="0 0 60 100" aria-hidden="true"><Shapes drawing={REEDS} /></svg>
