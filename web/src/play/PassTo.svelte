<!-- @component Guards a hand on a shared device. The table behind it is a bystander's. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { announce } from "../access/announce";
  import type { SeatInfo } from "../protocol";
  import Icon from "../shared/Icon.svelte";
  import Perch from "../shared/Perch.svelte";

  let { seat, onready }: { seat: SeatInfo; onready: () => void } = $props();

  let panel: HTMLElement;

  // The focus stops short of the button, so that the last player's Enter can't show this hand.
  onMount(() => {
    panel.focus({ preventScroll: true });
    announce(`Pass to ${seat.name}.`);
  });
</script>

<section bind:this={panel} class="panel" aria-label="Pass the device" tabindex="-1">
  <div class="perch"><Perch colour={seat.frog} /></div>
  <h2>Pass to {seat.name}</h2>
  <button class="button main" onclick={onready}><Icon name="eye" />I'm {seat.name}: show my cards</button>
</section>

<style>
  section {
    position: fixed;
    inset: auto 0 8px;
    z-index: 28;
    grid-template-columns: 84px minmax(0, 1fr);
    gap: 6px 12px;
    width: min(26rem, 100vw - 16px);
    margin: 0 auto;
    padding: 12px;
    border: 2px solid var(--edge);
    outline: 0;
    animation: rise 0.3s;
  }
  .perch {
    --sitter: bob 0.4s 6 alternate ease-in-out;
    grid-row: span 2;
    align-self: center;
  }
  h2 {
    font-size: 1.4rem;
  }
</style>
