<!-- @component Several cards, laid out to be read in a close-up. -->
<script lang="ts">
  import type { Picture } from "./enlarge.svelte";

  let { cards }: { cards: Picture[] } = $props();
</script>

<div>
  {#each cards as { Show, props }, index (index)}<span><Show {...props} /></span>{/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }
  span {
    width: min(124px, 33.3% - 6px);
  }
</style>
