<!-- @component The bar over a big screen. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../i18n/language.svelte";
  import LanguageButton from "../i18n/LanguageButton.svelte";
  import { screenAddress } from "../net/address";
  import Icon from "../shared/Icon.svelte";
  import Mute from "../shared/Mute.svelte";
  import Tool from "../shared/Tool.svelte";

  let { title, children }: { title: string; children?: Snippet } = $props();

  let filling: Element | null = $state(null);

  function fill() {
    if (filling) document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(() => {});
  }
</script>

<svelte:document bind:fullscreenElement={filling} />

<header>
  <h1>{title}</h1>
  <div class="middle">{@render children?.()}</div>
  <div class="tools">
    <LanguageButton />
    <Mute />
    {#if document.fullscreenEnabled}<Tool
        icon="expand"
        label={t("display-full-screen")}
        aria-pressed={!!filling}
        onclick={fill}
      />{/if}
    <a class="button quiet" href={screenAddress()} aria-label={t("display-stop")}><Icon name="close" /></a>
  </div>
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: min(1rem, 2vw);
    height: 3.4rem;
    padding: 0 0.4rem 0 min(1rem, 2vw);
    background: var(--glass);
  }
  h1 {
    overflow: hidden;
    font-size: 1.5rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .middle {
    display: flex;
    flex: 1;
    align-items: center;
    gap: inherit;
    min-width: 0;
  }
  .tools {
    display: flex;
  }
  .tools :global(.button) {
    --icon: max(24px, 0.9rem);
    width: 1.6rem;
    padding: 0;
  }
  @media (orientation: portrait) {
    h1:has(+ .middle > :global(*)) {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
