<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { LOOKS } from "../games";
  import type { About } from "../protocol";
  import Dialog from "../shared/Dialog.svelte";
  import Frog from "../shared/Frog.svelte";

  let { about, children }: { about: About; children?: Snippet } = $props();

  let reading = $state(false);

  onMount(() => scrollTo(0, 0));
</script>

<svelte:head><title>{about.title} at Pondside</title></svelte:head>

<header class="row">
  <a href="#/" aria-label="Pondside's start page"><Frog colour="green" size="2.2rem" /></a>
  <h1>{about.title}</h1>
  <button class="button" onclick={() => (reading = true)}>Rules</button>
  {@render children?.()}
</header>

{#if reading}
  <Dialog title="How to play {about.title}" onclose={() => (reading = false)}>
    {const { Rules, steps } = $derived(LOOKS[about.name])}
    <Rules />
    <ol>
      {#each steps ?? [] as step (step)}<li>{step}</li>{/each}
    </ol>
  </Dialog>
{/if}

<style>
  header {
    gap: 0.3rem;
    padding: 0.15rem 0.5rem;
    background: var(--glass);
  }
  header :global(.button) {
    padding: 0.3rem 0.5rem;
    border-color: transparent;
    background: none;
    color: inherit;
    font-size: 0.9rem;
  }
  a {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
  }
  h1 {
    flex: 1 1 auto;
    font-size: 1.1rem;
  }
  ol {
    display: grid;
    gap: 0.6rem;
    padding-left: 1.5rem;
    list-style: decimal;
  }
</style>
