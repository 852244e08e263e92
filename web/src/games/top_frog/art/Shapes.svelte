<!-- @component A drawing, for use inside an svg. -->
<script lang="ts">
  import { INK, type Drawing } from "./drawing";

  let { drawing, line = 2, transform }: { drawing: Drawing; line?: number; transform?: string } = $props();
</script>

<g stroke={INK} stroke-width={line} stroke-linecap="round" stroke-linejoin="round" {transform}>
  {#each drawing as [d, fill, stroke, width], index (index)}<path {d} {fill} {stroke} stroke-width={width} />{/each}
</g>
