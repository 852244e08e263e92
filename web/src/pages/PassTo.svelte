<!-- @component Guards a hand on a shared device. The table behind it is a bystander's. -->
<script lang="ts">
  import type { SeatInfo } from "../protocol";
  import Frog from "../shared/Frog.svelte";

  let { seat, onready }: { seat: SeatInfo; onready: () => void } = $props();
</script>

<section class="panel" aria-label="Pass the device">
  <div class="row centred" role="status">
    <Frog colour={seat.frog} size="3.5rem" />
    <h2>Pass to {seat.name}</h2>
  </div>
  <button class="button main" onclick={onready}>I'm {seat.name}: show my cards</button>
</section>

<style>
  section {
    position: fixed;
    inset: auto 0 0.5rem;
    z-index: 10;
    width: min(26rem, 94vw);
    margin: 0 auto;
    animation: pop 0.3s;
  }
  h2 {
    font-size: 1.5rem;
  }
</style>
