<script lang="ts">
  import Card from "./Card.svelte";
  import Tadpole from "./Tadpole.svelte";
</script>

<div aria-hidden="true">
  <span class="left"><Card card="10H" /></span>
  <span class="right"><Card card="10S" /></span>
  <span class="tadpole"><Tadpole red={8} black={6} /></span>
</div>

<style>
  div {
    position: relative;
    aspect-ratio: 1;
  }
  span {
    position: absolute;
    width: 46%;
  }
  .left {
    inset: 5% auto auto 8%;
    rotate: -12deg;
  }
  .right {
    inset: 5% 8% auto auto;
    rotate: 12deg;
  }
  .tadpole {
    inset: auto auto 0 0;
    width: 95%;
  }
</style>
