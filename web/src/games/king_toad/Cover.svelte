<script lang="ts">
  import KingShape from "./KingShape.svelte";
</script>

<svg viewBox="0 0 100 100" aria-hidden="true"><KingShape shouting /></svg>
