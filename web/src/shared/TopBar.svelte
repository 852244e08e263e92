<!-- @component The bar over a table. On a narrow screen `line` and `middle` are a second row. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { LOOKS } from "../games";
  import { t } from "../i18n/language.svelte";
  import NoticeLine from "../notices/NoticeLine.svelte";
  import type { About } from "../protocol";
  import Dialog from "./Dialog.svelte";
  import Icon from "./Icon.svelte";
  import Tool from "./Tool.svelte";
  import Mute from "./Mute.svelte";
  import { gameTitle } from "./words";

  interface Props {
    about: About;
    /** The browser's tab says so. */
    yourTurn?: boolean;
    /** What notices lie over. Without it they lie over the title. */
    line?: Snippet;
    /** It changes when `line` has something new to say. */
    news?: unknown;
    middle?: Snippet;
    children?: Snippet;
  }
  let { about, yourTurn = false, line, news, middle, children }: Props = $props();

  const { Rules } = $derived(LOOKS[about.name]);
  const game = $derived(gameTitle(about));
  let reading = $state(false);

  onMount(() => scrollTo(0, 0));
</script>

<svelte:head><title>{t(yourTurn ? "page-title-your-turn" : "page-title", { game })}</title></svelte:head>

<header>
  <a class="button round quiet" href="#/" aria-label={t("page-home")}><Icon name="home" /></a>
  <div class="title">
    {#if line}<h1>{game}</h1>{:else}<NoticeLine><h1>{game}</h1></NoticeLine>{/if}
  </div>
  <div class="tools">
    <Tool icon="book" label={t("page-rules")} onclick={() => (reading = true)} />
    <Mute />
    {@render children?.()}
  </div>
  {#if line || middle}
    <div class="middle">
      {#if line}<NoticeLine {news}>{@render line()}</NoticeLine>{/if}
      {@render middle?.()}
    </div>
  {/if}
</header>

{#if reading}
  <Dialog title={t("page-how-to-play", { game })} wide onclose={() => (reading = false)}><Rules /></Dialog>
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
  .title {
    display: flex;
    flex: 1 1 0;
    min-width: 0;
  }
  h1 {
    overflow: hidden;
    font-size: 1.2rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h1:lang(ja) {
    font-size: 1.1rem;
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
    .title:has(~ .middle):not(:has(:global(button))) {
      flex: none;
    }
    .title:has(~ .middle) :global(div) {
      flex-basis: auto;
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
    .title:has(~ .middle):not(:has(:global(button))) {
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
