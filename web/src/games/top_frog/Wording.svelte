<!-- @component A card's text, with each colour's emblem before its name. -->
<script lang="ts">
  import { language, say, type Words } from "../../i18n/language.svelte";
  import Emblem from "./Emblem.svelte";
  import { inPlay } from "./inPlay.svelte";

  let { text }: { text: Words } = $props();

  /** Each colour by its name as this text has it, with any ending. A user's own colours stay as they were typed. */
  const colours = $derived.by(() => {
    const forms = language.wording.formsIn(text);
    const named = Object.entries(inPlay()?.catalogue.colours ?? {}).flatMap(([colour, label]) => {
      const names =
        typeof label === "string" ? [label] : forms.flatMap(([key, form]) => (key === label.key ? form : []));
      return names.map((name) => [name, colour] as const);
    });
    return new Map(named);
  });
  /** Colours, and ranges of weights, neither of which may break across lines. "sea green" must be before "green". */
  const whole = $derived.by(() => {
    const names = [...colours.keys()]
      .sort((a, b) => b.length - a.length)
      .map((name) => name.replace(/[$(-+.?[-^{-}]/g, "\\$&"));
    // A script without capitals may have no spaces either.
    return new RegExp(`(?<!\\p{LC})(${[...names, "\\d+[-–〜]\\d+"].join("|")})(?!\\p{LC})`, "u");
  });
</script>

{#each say(text).split(whole) as part, index (index)}
  {#if index % 2}{const colour = $derived(colours.get(part))}<span>
      {#if colour}<Emblem {colour} />{/if}{part}
    </span>{:else}{part}{/if}
{/each}

<style>
  span {
    white-space: nowrap;
  }
</style>
