<!-- @component A sentence with markup in it. Each snippet stands where the catalogue puts the argument of its name. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "./language.svelte";
  import type { Argument } from "./wording";

  interface Props {
    key: string;
    args?: Record<string, Argument>;
    [argument: string]: unknown;
  }
  let { key, args, ...snippets }: Props = $props();

  /** No name can hold a control character. */
  const MARK = "\0";
  const marks = $derived(Object.fromEntries(Object.keys(snippets).map((name) => [name, MARK + name + MARK])));
  const parts = $derived(t(key, { ...args, ...marks }).split(MARK));
</script>

{#each parts as part, place (place)}{#if place % 2}{@render (snippets[part] as Snippet)()}{:else}{part}{/if}{/each}
