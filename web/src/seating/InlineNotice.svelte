<!-- @component A notice about seats that takes room of its own, for the lobby and the result. It is announced once. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { announce } from "../access/announce";
  import { say, t, type Words } from "../i18n/language.svelte";

  let { text, children }: { text: Words; children?: Snippet } = $props();

  const spoken = $derived(say(text));
  $effect(() => announce(spoken));
</script>

<div class="row" role="group" aria-label={t("table-notice")}>
  <p>{spoken}</p>
  {@render children?.()}
</div>

<style>
  div {
    width: min(30rem, 100%);
    margin-bottom: 6px;
    padding: 6px 6px 6px 12px;
    border: 2px solid var(--edge);
    border-radius: 18px;
    background: var(--panel);
    color: var(--ink);
    animation: rise 0.2s;
  }
  p {
    flex: 1 1 7rem;
    line-height: 1.15;
  }
</style>
