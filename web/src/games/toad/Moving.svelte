<!-- @component A face-up card that travels to wherever it next appears. At first it comes `from` a spot. -->
<script lang="ts">
  import Card from "./art/Card.svelte";

  let { card, from = "reserve", small = false }: { card: string; from?: string; small?: boolean } = $props();
</script>

{#key card}<span data-card={card} data-from={from}><Card {card} {small} /></span>{/key}

<style>
  span {
    position: relative;
    display: block;
  }
</style>
