<!-- @component A card's text, with each colour's emblem before its name. -->
<script lang="ts" module>
  import { COATS } from "./art/colours";

  const COLOUR = new RegExp(`\\b(${Object.keys(COATS).join("|")})\\b`);
</script>

<script lang="ts">
  import Emblem from "./Emblem.svelte";

  let { text }: { text: string } = $props();
</script>

{#each text.split(COLOUR) as part, index (index)}
  {#if index % 2}<span><Emblem colour={part} />{part}</span>{:else}{part}{/if}
{/each}

<style>
  span {
    white-space: nowrap;
  }
</style>
