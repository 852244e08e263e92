<!-- @component A game's cover, as wide as its parent. Each piece gives its own `inset`. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div class="collage" aria-hidden="true">{@render children()}</div>

<style>
  div {
    position: relative;
    width: 100%;
    aspect-ratio: 4 / 3;
  }
  div > :global(*) {
    position: absolute;
  }
</style>
