<script lang="ts">
  import Card from "./art/Card.svelte";
  import { NUMBERS } from "./art/faces";
  import King from "./art/King.svelte";
</script>

<div aria-hidden="true">
  {#each NUMBERS as face, place (face)}
    <span class="card" style:rotate="{[-62, -34, 34, 62][place]}deg"><Card {face} /></span>
  {/each}
  <span class="king"><King mood="tongue" flies={2} eaten={2} posed /></span>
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
    inset: 5% 40% auto;
    transform-origin: 50% 166%;
  }
  .king {
    inset: auto 17% 2%;
  }
</style>
