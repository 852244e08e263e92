<!-- @component A stack laid on its side, as high as a letter: its colours from the bottom, then its top weight or hat. -->
<script lang="ts">
  import type { Stack, TopFrogCatalogue } from "../../protocol";
  import Hat from "./art/Hat.svelte";
  import Emblem from "./Emblem.svelte";
  import { weightTag } from "./names";

  interface Props {
    catalogue: Pick<TopFrogCatalogue, "frogs" | "hats">;
    stack: Stack;
    /** The first stack stands on the lily pad. */
    number: number;
  }
  let { catalogue, stack, number }: Props = $props();

  const frogs = $derived(stack.frogs.map((card) => catalogue.frogs[card]));
</script>

<span class={["stack-row", { "on-pad": !number, empty: !frogs.length }]} aria-hidden="true">
  <span class="frogs">
    {#each frogs as { colour }, level (level)}<span><Emblem {colour} /></span>{/each}
  </span>
  {#if stack.hat !== null}
    <span class="hat"><Hat name={catalogue.hats[stack.hat].name} image={catalogue.hats[stack.hat].image} /></span>
  {:else if frogs.length}
    <b>{weightTag(frogs[frogs.length - 1].weights)}</b>
  {/if}
</span>

<style>
  .stack-row {
    display: flex;
    align-items: center;
    width: 100%;
    height: 0.96em;
    border-left: 0.2em solid #9aa093;
    border-radius: 0.25em;
    background: var(--paper);
    line-height: 0.96;
  }
  .empty {
    background: var(--hollow);
  }
  .on-pad {
    border-color: #4e9b3b;
  }
  .frogs {
    display: flex;
    flex: 1;
    min-width: 0;
  }
  .frogs span {
    display: flex;
    flex: 0 1 0.95em;
    min-width: 0;
  }
  .frogs :global(svg) {
    width: 100%;
  }
  .hat {
    flex: none;
    width: 1.3em;
  }
  b {
    min-width: 0.95em;
    padding: 0 0.1em;
    border-radius: 0.25em;
    background: var(--print);
    color: #fff;
    text-align: center;
    white-space: nowrap;
  }
</style>
