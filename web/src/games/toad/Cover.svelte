<script lang="ts">
  import Card from "./art/Card.svelte";
  import Tadpole from "./art/Tadpole.svelte";
</script>

<div aria-hidden="true">
  {#each ["8H", "QD", "KS", "6C"] as card, place (card)}
    <span class="card" style:rotate="{place * 20 - 30}deg"><Card {card} /></span>
  {/each}
  <span class="tadpole"><Tadpole spots={{ red: 10, black: 8 }} /></span>
</div>

<style>
  div {
    position: relative;
    width: 100%;
    aspect-ratio: 4 / 3;
  }
  span {
    position: absolute;
  }
  .card {
    inset: 5% 37% auto;
    transform-origin: 50% 185%;
  }
  .tadpole {
    inset: auto 20% 3% 14%;
  }
</style>
