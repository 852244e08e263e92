<!-- @component Says why play has stopped on this device, and offers the ways on. It can't be dismissed. -->
<script lang="ts">
  import { client } from "../net/client.svelte";
  import type { WorkerTransport } from "../net/worker";
  import Banner from "../shared/Banner.svelte";
  import Perch from "../shared/Perch.svelte";
  import { exportGames } from "./files";
  import { status, type Trouble } from "./status.svelte";

  let { transport }: { transport: WorkerTransport } = $props();

  const WORDS: Record<Trouble, [title: string, text: string]> = {
    download: [
      "The download was cut off",
      "Pondside needs the internet until it has loaded once. Check your connection.",
    ],
    engine: [
      "The games can't run",
      "Your saved games are safe. If this keeps happening, update your browser or close other tabs.",
    ],
    elsewhere: [
      "Pondside is open in another tab",
      "Your games are safe there. They can be played in one tab at a time.",
    ],
    refused: [
      "This browser won't store games",
      "It may be set to block storage. Without it, games are gone when you close the page.",
    ],
    unreadable: ["Your saved games can't be opened", "They have been left as they are."],
    full: [
      "That couldn't be saved",
      "This device may be full. All that you have seen so far is safe. Make some room, and try again.",
    ],
  };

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

{#if !status.saving}<Banner text="Games aren't being saved. Export them on the start page to keep them." />{/if}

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
    <h2 id="trouble">{WORDS[kind][0]}</h2>
    <p>{WORDS[kind][1]}</p>
    {#if status.trouble?.detail}<p class="soft">The trouble with their file is that {status.trouble.detail}.</p>{/if}
    <button class="button main" onclick={retry}>{kind === "elsewhere" ? "Play here" : "Try again"}</button>
    {#if kind !== "elsewhere" && transport.export().size}
      <button class="button" onclick={() => exportGames(transport.export())}>Export my games</button>
    {/if}
    {#if ofStorage}<button class="button" onclick={() => transport.retry(false)}>Play without saving</button>{/if}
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
