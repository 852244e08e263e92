<!-- @component A whirlpool, as wide as its parent. -->
<script lang="ts">
  import things from "$art/things.json";
  import { drawn } from "./drawing";
  import Shapes from "./Shapes.svelte";
</script>

<svg viewBox="-20 -20 40 40" aria-hidden="true"><Shapes drawing={drawn(things.whirlpool)} /></svg>

<style>
  svg {
    animation: whirl 7s linear infinite;
  }
  @keyframes whirl {
    to {
      rotate: -360deg;
    }
  }
</style>
