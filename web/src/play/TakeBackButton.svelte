<!-- @component Takes a move back, also by the U key. A line drains while the offer lasts. -->
<script lang="ts">
  import { boardKey } from "../access/focus";
  import { t } from "../i18n/language.svelte";
  import Tool from "../shared/Tool.svelte";
  import type { TakeBack } from "./takeBack.svelte";

  let { takeBack }: { takeBack: TakeBack } = $props();

  const offer = $derived(takeBack.offer);
  const label = $derived(t(offer?.sealed ? "play-change-choice" : "play-take-back"));
</script>

<svelte:window onkeydown={(event) => boardKey(event) === "U" && takeBack.take()} />

<div class={{ offer }}>
  <Tool icon="undo" {label} aria-disabled={!offer} aria-keyshortcuts="U" onclick={takeBack.take} />
  {#key offer}{#if offer?.ms}<i style:animation-duration="{offer.ms}ms"></i>{/if}{/key}
</div>

<style>
  div {
    position: relative;
    display: flex;
    border-radius: 14px;
  }
  .offer {
    background: var(--panel);
    box-shadow: inset 0 0 0 2px var(--edge);
  }
  i {
    position: absolute;
    inset: auto 10px 5px;
    border-top: 3px solid var(--link);
    transform-origin: left;
    pointer-events: none;
    animation: drain linear forwards;
  }
</style>
