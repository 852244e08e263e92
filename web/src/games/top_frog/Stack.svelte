<!-- @component One stack of frogs, with its hat. The first stack stands on the lily pad. -->
<script lang="ts">
  import type { Stack, TopFrogCatalogue } from "../../protocol";
  import { COLOURS } from "../../shared/colours";
  import Frog from "../../shared/Frog.svelte";
  import Hat from "./Hat.svelte";
  import LilyPad from "./LilyPad.svelte";
  import { frogName } from "./types";

  let { catalogue, stack, number }: { catalogue: TopFrogCatalogue; stack: Stack; number: number } = $props();

  const contents = $derived([
    ...stack.frogs.map((card) => frogName(catalogue, card)),
    ...(stack.hat === null ? [] : [`the ${catalogue.hats[stack.hat].name} hat`]),
  ]);
</script>

<span
  class="stack"
  role="img"
  aria-label="Stack {number + 1}{number ? '' : ', on the lily pad'}: {contents.join('; ') || 'empty'}"
>
  <span class={["base", { stone: number > 0 }]}>
    {#if !number}<LilyPad />{/if}
  </span>
  {#each stack.frogs as card, height (height)}
    {const { colour, weights } = $derived(catalogue.frogs[card])}
    <span class="frog">
      <Frog {colour} size="100%" girth={(weights[0] - 1) / 8} />
      <b style:background={COLOURS[colour].tint}>{weights.join("/")}</b>
    </span>
  {/each}
  {#if stack.hat !== null}
    <span class="frog hat">
      <Hat name={catalogue.hats[stack.hat].name} /><b>{stack.hat_points > 0 ? "+" : ""}{stack.hat_points}</b>
    </span>
  {/if}
</span>

<style>
  .stack {
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    width: calc(var(--frog) * 1.5);
    padding-top: calc(var(--frog) * 0.36);
  }
  .base {
    width: 100%;
    aspect-ratio: 100 / 26;
  }
  .stone {
    width: 80%;
    border-radius: 50%;
    background: #ffffff40;
  }
  .frog {
    position: relative;
    width: var(--frog);
    margin-bottom: calc(var(--frog) * -0.36);
    animation: pop 0.4s;
  }
  .frog:last-child {
    margin-top: calc(var(--frog) * -0.3);
  }
  b {
    position: absolute;
    right: 78%;
    bottom: 18%;
    padding: 0 0.2em;
    border-radius: 0.4em;
    background: var(--gold);
    color: var(--print);
    font-size: max(10px, var(--frog) * 0.3);
    line-height: 1.15;
    white-space: nowrap;
  }
</style>
