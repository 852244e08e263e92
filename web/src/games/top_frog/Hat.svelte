<script lang="ts">
  import { hatDrawing } from "./hats";

  let { name }: { name: string } = $props();
</script>

<svg viewBox="0 0 60 50" aria-hidden="true" stroke="#22302b" stroke-width="1.8" stroke-linejoin="round">
  {#each hatDrawing(name) as [d, fill] (d)}<path {d} {fill} />{/each}
</svg>
