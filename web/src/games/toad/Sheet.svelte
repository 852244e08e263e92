<!-- @component Groups of cards in a close-up. -->
<script lang="ts">
  import { picture } from "../../shared/enlarge.svelte";
  import Spread from "../../shared/Spread.svelte";
  import Card from "./art/Card.svelte";

  let { groups }: { groups: Record<string, string[]> } = $props();
</script>

{#each Object.entries(groups) as [heading, cards] (heading)}
  <h3>{heading}</h3>
  {#if cards.length}<Spread cards={cards.map((card) => picture(Card, { card }))} />{:else}<p>None.</p>{/if}
{/each}

<style>
  h3 {
    margin: 0.5rem 0 0.3rem;
  }
</style>
