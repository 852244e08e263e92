<!-- @component One stack, as wide as `--stack`. Where its parent is too low for it, the frogs are squashed. -->
<script lang="ts">
  import type { Stack, TopFrogCatalogue } from "../../protocol";
  import FrogArt, { frogHeight } from "./art/FrogArt.svelte";
  import Hat from "./art/Hat.svelte";
  import LilyPad from "./art/LilyPad.svelte";
  import { signed, weightTag } from "./names";

  interface Props {
    catalogue: Pick<TopFrogCatalogue, "frogs" | "hats">;
    stack: Stack;
    /** The first stack stands on the lily pad. */
    number: number;
  }
  let { catalogue, stack, number }: Props = $props();
</script>

<span class="stack" aria-hidden="true">
  <span class="base"><LilyPad stone={number > 0} /></span>
  {#each stack.frogs as card, level (level)}
    {const frog = $derived(catalogue.frogs[card])}
    {const height = $derived(frogHeight(frog) - 7)}
    <span class="frog" style:--height={height} style:--lean="{level && (level % 2 ? 3 : -3)}deg">
      <svg viewBox="-50 {-height} 100 {height}" preserveAspectRatio="none"><FrogArt {frog} /></svg>
      <b>{weightTag(frog.weights)}</b>
    </span>
  {/each}
  {#if stack.hat !== null}
    <span class="hat">
      <span><Hat name={catalogue.hats[stack.hat].name} /></span><b>{signed(stack.hat_points)}</b>
    </span>
  {/if}
</span>

<style>
  .stack {
    container-type: inline-size;
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    width: var(--stack);
    max-height: var(--headroom, 100%);
    padding-top: calc(var(--stack) * 0.06);
  }
  .base {
    flex: none;
    width: 100%;
    margin-top: -19cqw;
  }
  .frog,
  .hat {
    position: relative;
    width: 84%;
    animation: land 0.35s ease-out;
    transform-origin: bottom;
  }
  .frog {
    flex: 0 1 auto;
    height: calc(0.84cqw * var(--height));
    min-height: min(10px, 16cqw);
  }
  .frog svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    rotate: var(--lean);
  }
  .hat {
    flex: none;
    margin-bottom: -3cqw;
  }
  .hat span {
    display: block;
    width: 66%;
    margin: 0 auto;
  }
  b {
    position: absolute;
    bottom: 0;
    left: -9%;
    padding: 0 0.25em;
    border-radius: 0.35em 0.35em 0.15em 0.15em;
    outline: 1px solid #ffffff80;
    background: var(--print);
    color: #fff;
    font-size: clamp(9.5px, 17cqw, 15px);
    line-height: 1.1;
    white-space: nowrap;
  }
  .hat b {
    inset: 0 -9% auto auto;
    border: 1px solid;
    border-radius: 1em;
    background: var(--gold);
    color: var(--print);
  }
  @container (width < 30px) {
    b {
      display: none;
    }
  }
  @keyframes land {
    from {
      scale: 1.25 0.6;
    }
  }
</style>
