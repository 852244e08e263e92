<!-- @component A card's text, with each colour's emblem before its name. -->
<script lang="ts" module>
  import { COATS } from "./art/colours";

  /** Colours, and ranges of weights, neither of which may break across lines. */
  const WHOLE = new RegExp(`\\b(${Object.keys(COATS).join("|")}|\\d-\\d)\\b`);
</script>

<script lang="ts">
  import Emblem from "./Emblem.svelte";

  let { text }: { text: string } = $props();
</script>

{#each text.split(WHOLE) as part, index (index)}
  {#if index % 2}<span>
      {#if part in COATS}<Emblem colour={part} />{/if}{part}
    </span>{:else}{part}{/if}
{/each}

<style>
  span {
    white-space: nowrap;
  }
</style>
