<!-- @component A card's text, with each colour's emblem before its name. -->
<script lang="ts">
  import { COATS } from "./art/colours";
  import Emblem from "./Emblem.svelte";
  import { hues } from "./inPlay.svelte";

  let { text }: { text: string } = $props();

  /** The longest first, as "sea green" must be before "green". A colour's name has only letters and spaces. */
  const colours = $derived(["wild", ...Object.keys({ ...COATS, ...hues() })].sort((a, b) => b.length - a.length));
  /** Colours, and ranges of weights, neither of which may break across lines. */
  const whole = $derived(new RegExp(`(?<!\\p{L})(${colours.join("|")}|\\d+-\\d+)(?!\\p{L})`, "u"));
</script>

{#each text.split(whole) as part, index (index)}
  {#if index % 2}<span>
      {#if colours.includes(part)}<Emblem colour={part} />{/if}{part}
    </span>{:else}{part}{/if}
{/each}

<style>
  span {
    white-space: nowrap;
  }
</style>
