<!-- @component The page at `#/replay`: it opens the record that the address names, or one from a file. -->
<script lang="ts">
  import Thinking from "../coach/Thinking.svelte";
  import { phrase, t, type Words } from "../i18n/language.svelte";
  import LanguageButton from "../i18n/LanguageButton.svelte";
  import { readAddress } from "../net/address";
  import { client } from "../net/client.svelte";
  import type { Faults, Replay, Welcome } from "../protocol";
  import Frog from "../shared/Frog.svelte";
  import { gameTitle } from "../shared/words";
  import FaultList from "../upload/FaultList.svelte";
  import FilePicker from "../upload/FilePicker.svelte";
  import { fault, sendRecord } from "../upload/send";
  import { keepFile, keepPlace, keptFile } from "./bookmark";
  import Viewer from "./Viewer.svelte";

  let { welcome }: { welcome: Welcome } = $props();

  let opened: { replay: Replay; record: Blob; address: string } | null = $state.raw(null);
  let refused: (Faults & { name: Words }) | null = $state.raw(null);
  let busy = $state(false);
  let tries = 0;
  const about = $derived(welcome.games.find(({ name }) => name === opened?.replay.game));
  const title = $derived(about && gameTitle(about));

  async function open(name: Words, address: string, coming: Blob | Promise<Blob | Faults>) {
    const attempt = ++tries;
    busy = true;
    const record = await coming;
    const answer = record instanceof Blob ? await sendRecord<Replay>("replays", record) : record;
    if (attempt !== tries) return;
    busy = false;
    refused = "faults" in answer ? { name, ...answer } : null;
    if ("frames" in answer && record instanceof Blob) opened = { replay: answer, record, address };
  }

  async function pick([file]: File[]) {
    keepPlace("file", null);
    await open(file.name, "file", file);
    if (opened?.record !== file) return;
    await keepFile(file);
    location.hash = "#/replay/file";
  }

  async function fetched(address: string): Promise<Blob | Faults> {
    const response = await client.fetch(address).catch(() => null);
    if (response?.status === 404) return fault(phrase("replay-not-found"));
    const record = response?.ok && (await response.blob().catch(() => null));
    return record || fault(phrase("replay-not-fetched"));
  }

  function follow() {
    const { record } = readAddress();
    if (record && record === opened?.address) return;
    opened = refused = null;
    busy = false;
    tries++;
    const coming = record === "file" ? keptFile() : record && fetched(record);
    if (record && coming) open(phrase("replay-that-record"), record, coming);
  }
  follow();
</script>

<svelte:window onhashchange={follow} />
<svelte:head><title>{title ? t("replay-title", { game: title }) : t("replay-open-title")}</title></svelte:head>

{#if opened && title}
  {#key opened}<Viewer {title} {...opened} />{/key}
{:else}
  <main class="panel">
    <h1>{t("replay-open-heading")}</h1>
    {#if busy}
      <Thinking text={t("replay-opening")} />
    {:else}
      <span><Frog colour="teal" size="80px" mood={refused ? "sad" : "happy"} /></span>
      <p>{t("replay-about")}</p>
    {/if}
    <FilePicker label={t("replay-choose")} accept=".json,.txt" {busy} onpick={pick} />
    {#if refused}<FaultList {...refused} />{/if}
    <div class="row centred"><a class="button quiet" href="#/">{t("page-back-home")}</a><LanguageButton /></div>
  </main>
{/if}

<style>
  main {
    width: min(28rem, 100% - 16px);
    margin: 8vh auto 1rem;
    text-align: center;
  }
  h1 {
    font-size: 1.6rem;
  }
  span {
    justify-self: center;
  }
</style>
