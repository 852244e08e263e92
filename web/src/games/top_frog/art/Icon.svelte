<!-- @component One of the symbols, as wide as its parent. -->
<script lang="ts">
  import type { Play } from "../../../protocol";
  import { bearing } from "../geometry";
  import type { Drawing } from "./drawing";
  import Shapes from "./Shapes.svelte";

  let { drawing, facing, line }: { drawing: Drawing; facing?: Play["direction"]; line?: number } = $props();
</script>

<svg viewBox="0 0 40 40" aria-hidden="true">
  <Shapes {drawing} {line} transform={facing ? `rotate(${bearing(facing)} 20 20)` : undefined} />
</svg>
