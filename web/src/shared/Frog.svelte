<script lang="ts">
  import FrogShape, { type Mood } from "./FrogShape.svelte";

  let { colour, size, mood, girth }: { colour: string; size: string; mood?: Mood; girth?: number } = $props();
</script>

<svg viewBox="0 8 100 90" style:width={size} aria-hidden="true"><FrogShape {colour} {mood} {girth} /></svg>

<style>
  svg {
    flex: none;
  }
</style>
