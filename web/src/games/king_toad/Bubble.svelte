<!-- @component What the King says, in type `--say` high. A loud bubble appears at full size, as it starts a race. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { loud = false, children }: { loud?: boolean; children: Snippet } = $props();
</script>

<div class={["bubble", { loud }]} aria-hidden="true">{@render children()}</div>

<style>
  .bubble {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    width: fit-content;
    min-width: 2.2em;
    height: 1.9em;
    padding: 0 0.5em;
    border: max(2px, 0.07em) solid var(--print);
    border-radius: 0.8em;
    background: var(--paper);
    color: var(--print);
    font-size: var(--say);
    font-weight: 600;
    white-space: nowrap;
    rotate: -3deg;
    animation: pop 0.12s;
  }
  .bubble::after {
    content: "";
    position: absolute;
    top: 100%;
    left: 0.8em;
    width: 0.5em;
    height: 0.5em;
    border: inherit;
    border-width: 0 max(2px, 0.07em) max(2px, 0.07em) 0;
    border-radius: 0 0 0.1em;
    background: inherit;
    transform: translateY(-44%) skewX(-15deg) rotate(45deg);
  }
  .loud {
    background: var(--print);
    color: var(--gold);
    rotate: 3deg;
    scale: 1.15;
    animation: none;
  }
</style>
