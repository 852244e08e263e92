<!-- @component The bar over a table. On a narrow screen `middle` is a second row. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { LOOKS } from "../games";
  import type { About } from "../protocol";
  import Dialog from "./Dialog.svelte";
  import Icon from "./Icon.svelte";
  import Tool from "./Tool.svelte";
  import Mute from "./Mute.svelte";

  interface Props {
    about: About;
    /** Goes before the page's title. */
    alert?: string;
    middle?: Snippet;
    children?: Snippet;
  }
  let { about, alert = "", middle, children }: Props = $props();

  const { Rules } = $derived(LOOKS[about.name]);
  let reading = $state(false);

  onMount(() => scrollTo(0, 0));
</script>

<svelte:head><title>{alert}{about.title} at Pondside</title></svelte:head>

<header>
  <a class="button round quiet" href="#/" aria-label="Pondside's start page"><Icon name="home" /></a>
  <h1>{about.title}</h1>
  <div class="tools">
    <Tool icon="book" label="Rules" onclick={() => (reading = true)} />
    <Mute />
    {@render children?.()}
  </div>
  {#if middle}<div class="middle">{@render middle()}</div>{/if}
</header>

{#if reading}
  <Dialog title="How to play {about.title}" wide onclose={() => (reading = false)}><Rules /></Dialog>
{/if}

<style>
  header {
    container: bar / inline-size;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: 0 4px;
    background: linear-gradient(var(--glass), var(--glass)) top / 100% 44px no-repeat;
  }
  h1 {
    flex: 1 1 0;
    overflow: hidden;
    font-size: 1.2rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tools {
    display: flex;
  }
  .middle {
    display: flex;
    flex: 1 1 100%;
    align-items: center;
    min-width: 0;
  }
  @container bar (width > 46rem) {
    h1:has(~ .middle) {
      flex: none;
    }
    .tools {
      order: 1;
    }
    .middle {
      flex-basis: 0;
      padding-left: 1rem;
    }
  }
  :global([data-sideways]) {
    h1:has(~ .middle) {
      position: absolute;
      clip-path: inset(50%);
    }
    .tools {
      order: 1;
    }
    .middle {
      flex-basis: 0;
      padding: 0;
    }
  }
</style>
