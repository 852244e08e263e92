<!-- @component Guards a hand on a shared device. It stands under the bystander's table, and covers none of it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { announce } from "../access/announce";
  import { t } from "../i18n/language.svelte";
  import type { SeatInfo } from "../protocol";
  import Perch from "../shared/Perch.svelte";

  let { seat, onready }: { seat: SeatInfo; onready: () => void } = $props();

  let panel: HTMLElement;

  // The focus stops short of the button, so that the last player's Enter can't show this hand.
  onMount(() => {
    panel.focus({ preventScroll: true });
    announce(t("play-pass-to-aloud", { name: seat.name }));
  });
</script>

<section bind:this={panel} class="panel" aria-label={t("play-pass-device")} tabindex="-1">
  <div class="perch"><Perch colour={seat.frog} /></div>
  <h2>{t("play-pass-to", { name: seat.name })}</h2>
  <button class="button main" onclick={onready}>{t("play-show-my-cards", { name: seat.name })}</button>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 8px;
    width: min(34rem, 100% - 8px);
    margin: 0 auto;
    padding: 4px 6px;
    border: 2px solid var(--edge);
    border-radius: 18px;
    outline: 0;
    pointer-events: auto;
    animation: pop 0.2s;
  }
  .perch {
    --sitter: bob 0.4s 6 alternate ease-in-out;
    width: 44px;
  }
  h2 {
    flex: 1 1 6rem;
    font-size: 1.15rem;
    line-height: 1.05;
  }
  button {
    flex: 1 1 9.5rem;
    padding-inline: 8px;
  }
</style>
