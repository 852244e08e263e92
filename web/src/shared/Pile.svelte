<!-- @component A pile of cards as wide as its parent: thicker for more cards, and a hollow for none. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { range } from "./words";

  /** `children` is the top card. An `untidy` pile has been thrown together. */
  let { cards, untidy = false, children }: { cards: number; untidy?: boolean; children: Snippet } = $props();

  const edges = $derived(Math.min(untidy ? cards - 1 : Math.ceil((cards - 1) / 8), 4));
</script>

<span class="pile">
  {#each range(Math.max(edges, 0)).reverse() as edge (edge)}
    <i style:rotate="{untidy ? [-7, 6, -3, 10][edge] : 0}deg" style:translate="0 {untidy ? 0 : (edge + 1) * 1.3}%"></i>
  {/each}
  {#if cards}<span class="top">{@render children()}</span>{/if}
</span>

<style>
  .pile {
    position: relative;
    display: block;
    aspect-ratio: 5 / 7;
    border-radius: 10% / 7%;
    background: var(--hollow);
    outline: 2px dashed color-mix(in srgb, currentColor 35%, transparent);
    outline-offset: -6px;
  }
  i,
  .top {
    position: absolute;
    inset: 0;
  }
  i {
    border: 1.5px solid var(--print);
    border-radius: inherit;
    background: var(--paper);
  }
</style>
