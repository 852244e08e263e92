<!-- @component Words a sentence. Its argument `detail` is technical English, and is marked so for screen readers. -->
<script lang="ts">
  import { say, type Words } from "../i18n/language.svelte";

  /** `finish` touches the worded text up. */
  let { words, finish }: { words: Words; finish?: (text: string) => string } = $props();

  const text = $derived(finish?.(say(words)) ?? say(words));
  const detail = $derived(typeof words === "string" ? "" : String(words.args?.detail ?? ""));
  const at = $derived(detail ? text.lastIndexOf(detail) : -1);
</script>

{#if at < 0}{text}{:else}{text.slice(0, at)}<span lang="en">{detail}</span>{text.slice(at + detail.length)}{/if}
