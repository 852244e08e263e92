<!-- @component Says why play has stopped on this device, and offers the ways on. It can't be dismissed. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { WorkerTransport } from "../net/worker";
  import Banner from "../shared/Banner.svelte";
  import Perch from "../shared/Perch.svelte";
  import { exportGames } from "./files";
  import { status } from "./status.svelte";

  let { transport }: { transport: WorkerTransport } = $props();

  const kind = $derived(status.trouble?.kind);
  const ofStorage = $derived(kind === "refused" || kind === "unreadable" || kind === "full");

  const unsaved = $derived(!status.saving && !!(client.table || client.unfinished.length || client.finished.length));

  /** With games that are only in memory, a reload would lose them. A failed download may be of an older version. */
  function retry() {
    if (kind === "full") transport.retry(true);
    else location.reload();
  }
</script>

<svelte:window
  ononline={() => kind === "download" && retry()}
  onbeforeunload={(leaving) => unsaved && leaving.preventDefault()}
/>

{#if !status.saving}<Banner text={t("device-unsaved-notice")} />{/if}

{#if kind}
  <dialog
    class="panel"
    role="alertdialog"
    aria-labelledby="trouble"
    oncancel={(cancel) => cancel.preventDefault()}
    onclose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
    {@attach (node) => node.showModal()}
  >
    <div><Perch colour="blue" mood={kind === "elsewhere" ? undefined : "sad"} /></div>
    <h2 id="trouble">{t(`device-trouble-${kind}`)}</h2>
    <p>{t(`device-advice-${kind}`)}</p>
    {#if status.trouble?.detail}<p class="soft">{t("device-file-trouble", { cause: status.trouble.detail })}</p>{/if}
    <button class="button main" onclick={retry}>
      {t(kind === "elsewhere" ? "device-play-here" : "device-try-again")}
    </button>
    {#if kind !== "elsewhere" && transport.export().size}
      <button class="button" onclick={() => exportGames(transport.export())}>{t("device-export-mine")}</button>
    {/if}
    {#if ofStorage}<button class="button" onclick={() => transport.retry(false)}>
        {t("device-play-unsaved")}
      </button>{/if}
  </dialog>
{/if}

<style>
  dialog {
    width: min(22rem, 100vw - 24px);
    margin: auto;
    border: 2px solid var(--edge);
    text-align: center;
  }
  dialog::backdrop {
    background: #0a2624b0;
  }
  div {
    justify-self: center;
    width: 90px;
  }
</style>
