<!-- @component A strip of standing news, announced once, with any buttons that deal with it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { announce } from "../access/announce";

  let { text, children }: { text: string; children?: Snippet } = $props();

  const spoken = $derived(text);
  $effect(() => announce(spoken));
</script>

<div class="row centred">
  <p>{text}</p>
  {@render children?.()}
</div>

<style>
  div {
    width: fit-content;
    max-width: calc(100% - 12px);
    margin: 2px auto 4px;
    padding: 4px 12px;
    border-radius: 18px;
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--ink);
    animation: rise 0.2s;
  }
</style>
