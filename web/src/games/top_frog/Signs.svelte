<!-- @component A run of a pictogram's signs. They are set as letters are, so they wrap as text does. -->
<script lang="ts">
  import { say } from "../../i18n/language.svelte";
  import type { Sign } from "../../protocol";
  import { named } from "./art/drawing";
  import Icon from "./art/Icon.svelte";
  import { PURPLE } from "./art/icons";
  import { ICONS } from "./art/signs";
  import Emblem from "./Emblem.svelte";

  let { signs }: { signs: Sign[] } = $props();
</script>

{#each signs as { symbol, text = "", label, crossed }, index (index)}
  {const drawing = $derived(symbol === "card" && named(PURPLE, text))}
  {#if symbol === "colour"}
    <span class={["icon", { crossed }]}><Emblem colour={text} /></span>
  {:else if drawing}
    <span class="icon card"><Icon {drawing} line={3} /></span>
  {:else if symbol === "words" || symbol === "points" || symbol === "weights" || symbol === "card"}
    {const shown = $derived(say(label ?? text))}
    <span class={["lettering", symbol, { crossed, spelt: /\p{L}/u.test(shown), loss: text.startsWith("−") }]}>
      {shown}
    </span>
  {:else}
    <span class={["icon", { crossed }]}><Icon drawing={ICONS[symbol]} line={3} /></span>
  {/if}
{/each}

<style>
  span {
    position: relative;
    display: inline-block;
    vertical-align: top;
    line-height: 1.1;
  }
  .icon {
    width: 1.1em;
    height: 1.1em;
    padding: 0.03em;
  }
  .icon :global(svg) {
    display: block;
    width: 100%;
  }
  .lettering {
    font-weight: 600;
    letter-spacing: -0.03em;
    white-space: nowrap;
  }
  .spelt {
    padding: 0 0.07em;
  }
  .points,
  .weights,
  .card {
    border-radius: 0.25em;
  }
  .points {
    padding: 0 0.15em;
    background: var(--gold);
    box-shadow: inset 0 0 0 1px #a8803f;
    color: var(--print);
  }
  .points.loss {
    background: #a32720;
    box-shadow: none;
    color: #fff;
  }
  .weights {
    margin: 0 0.05em;
    padding: 0 0.14em;
    background: var(--print);
    color: #fff;
  }
  .card {
    margin: 0 0.1em;
    background: #c3a3f7;
    box-shadow: 0 0 0 1px #5a35a3;
    color: var(--print);
  }
  .crossed::after {
    content: "";
    position: absolute;
    inset: 44% -12%;
    border-radius: 1em;
    background: #c01c14;
    box-shadow: 0 0 0 0.06em #fff;
    rotate: 45deg;
  }
</style>
