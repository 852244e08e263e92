<!--
@component The one place for notices at a table. It lies over `children` and takes no room of its own, so a notice
neither covers the game nor moves it. One notice shows at a time, and a tap opens them all.
-->
<script lang="ts">
  import { onMount, untrack, type Snippet } from "svelte";
  import { layer } from "../access/layer.svelte";
  import { t } from "../i18n/language.svelte";
  import Dialog from "../shared/Dialog.svelte";
  import Icon from "../shared/Icon.svelte";
  import { notices, type Notice } from "./notices.svelte";
  import Worded from "./Worded.svelte";

  /** When `news` changes, notices that ask for nothing make way for it, once there has been time to read them. */
  let { news, children }: { news?: unknown; children: Snippet } = $props();

  const READING_MS = 4000;

  let opened: { remark: Notice | null } | null = $state.raw(null);
  const pressing = $derived(layer.top === document.body ? notices.pressing : undefined);
  const shown = $derived(
    pressing ?? notices.standing.find((notice) => !notice.urgent && !notices.read.includes(notice)),
  );
  const more = $derived(shown && shown === pressing ? 0 : notices.standing.filter((other) => other !== shown).length);
  const all = $derived.by(() => (opened?.remark ? [opened.remark, ...notices.standing] : notices.standing));

  let since = 0;
  $effect(() => void (shown && (since = performance.now())));
  $effect(() => {
    void news;
    untrack(() => {
      if (shown && !shown.buttons && performance.now() - since > READING_MS) notices.read = [...notices.read, shown];
    });
  });

  const open = () => (opened = { remark: notices.remark });

  function close() {
    notices.read = notices.standing;
    opened = notices.remark = null;
  }

  $effect(() => void (opened && !all.length && close()));

  onMount(() => {
    notices.hasLine = true;
    return () => (notices.hasLine = false);
  });
</script>

<div class="line">
  <div class="place">
    <div class={["beneath", { covered: shown }]}>{@render children()}</div>
    {#key shown}
      {#if shown}
        <div class={["notice", { urgent: shown.urgent }]} role="group" aria-label={t("table-notice")}>
          <button class="words" onclick={open}><span class="clamped"><Worded words={shown.text} /></span></button>
          {@render shown.buttons?.()}
        </div>
      {/if}
    {/key}
  </div>
  {#if more}
    <button
      class="button round quiet bell"
      aria-label={t(shown ? "table-notices-more" : "table-notices-count", { count: more })}
      onclick={open}
    >
      <Icon name="bell" /><b>{more}</b>
    </button>
  {/if}
</div>

{#if opened}
  <Dialog title={t("table-notices")} onclose={close}>
    {#each all as notice (notice)}
      <div class="row">
        <p><Worded words={notice.text} /></p>
        {@render notice.buttons?.()}
      </div>
    {/each}
  </Dialog>
{/if}

<style>
  .line,
  .place,
  .beneath {
    position: relative;
    display: flex;
    flex: 1 1 0;
    align-items: center;
    min-width: 0;
    min-height: 44px;
  }
  .covered {
    opacity: 0;
  }
  .covered :global(button) {
    visibility: hidden;
  }
  .notice {
    position: absolute;
    inset: 0;
    display: flex;
    max-width: 40rem;
    font-size: 0.82rem;
  }
  .words {
    flex: 1;
    min-width: 44px;
    padding: 0 8px;
    line-height: 1.05;
    text-align: left;
    outline-offset: -3px;
  }
  .notice :global(.button) {
    flex: 0 1 auto;
    max-width: 45%;
    padding: 0 6px;
    overflow: hidden;
    overflow-wrap: normal;
  }
  .bell {
    position: relative;
  }
  b {
    position: absolute;
    inset: 0 0 auto auto;
    min-width: 1.4em;
    border: 1.5px solid;
    border-radius: 1em;
    background: var(--gold);
    color: var(--print);
    font-size: 0.8rem;
  }
  p {
    flex: 1 1 9rem;
  }
  @container bar (width > 46rem) {
    .notice {
      --lines: 2;
      font-size: 1rem;
    }
  }
</style>
