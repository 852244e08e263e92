<!-- @component One stack, as wide as `--stack`. Where its parent is too low for it, the covered frogs are flattened. -->
<script lang="ts">
  import type { Stack, TopFrogCatalogue } from "../../protocol";
  import FrogArt, { frogHeight } from "./art/FrogArt.svelte";
  import Hat from "./art/Hat.svelte";
  import LilyPad from "./art/LilyPad.svelte";
  import Emblem from "./Emblem.svelte";
  import { coat, hues } from "./inPlay.svelte";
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
    {const top = $derived(level === stack.frogs.length - 1)}
    <span
      class={["frog", { top }]}
      style:--height={top ? height : 54}
      style:--lean="{level && (level % 2 ? 3 : -3)}deg"
    >
      <svg class="art" viewBox="-50 {-height} 100 {height}" preserveAspectRatio="none">
        <FrogArt {frog} hues={hues()} />
      </svg>
      <b class="tag" style:--skin={coat(frog.colour).skin}>
        <Emblem colour={frog.colour} fill="#fff" /><span>{weightTag(frog.weights)}</span>
      </b>
    </span>
  {/each}
  {#if stack.hat !== null}
    <span class="hat">
      <span><Hat name={catalogue.hats[stack.hat].name} image={catalogue.hats[stack.hat].image} /></span><b>
        {signed(stack.hat_points)}
      </b>
    </span>
  {/if}
</span>

<style>
  .stack {
    container: stack / inline-size;
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    width: var(--stack);
    max-height: var(--headroom, 100%);
    padding-top: calc(var(--stack) * 0.06);
    font-size: var(--small, 0.75rem);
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
    container-type: size;
    flex: 0 100 auto;
    height: calc(0.84cqw * var(--height));
    min-height: 3px;
  }
  .top {
    flex-shrink: 1;
  }
  .art {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    rotate: var(--lean);
  }
  .hat {
    flex: none;
    margin-bottom: -5cqw;
  }
  .hat span {
    display: block;
    width: 58%;
    margin: 0 auto;
  }
  b {
    position: absolute;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0 0.15em;
    border: 1px solid;
    border-radius: 1em;
    color: var(--print);
    line-height: 0.95;
    white-space: nowrap;
  }
  .tag {
    bottom: 0;
    left: -9%;
    background: var(--skin);
  }
  .tag > :global(svg) {
    flex: none;
    width: min(0.9em, 100cqh);
  }
  .hat b {
    inset: 0 -9% auto auto;
    background: var(--gold);
  }
  /* A narrow stack's top frog sits on its tag, which would hide it. */
  @container stack (width < 5em) {
    .base {
      margin-top: -13cqw;
    }
    .frog {
      width: 92%;
      height: 1.15em;
    }
    .top {
      height: calc(0.98cqw * var(--height) + 0.75em);
    }
    .top .art {
      height: calc(100% - 0.75em);
    }
    .top .tag {
      left: 50%;
      translate: -50%;
    }
  }
  /* A flattened frog is only its tag. */
  @container (height < 1.55em) or (aspect-ratio > 2.45) {
    .art {
      display: none;
    }
    .frog .tag {
      inset: 0 0 -1px;
      gap: 0.15em;
      rotate: calc(var(--lean) / 2);
      translate: none;
    }
  }
  @container (height < 0.75em) {
    .tag span {
      display: none;
    }
  }
  @keyframes land {
    from {
      scale: 1.25 0.6;
    }
  }
</style>
