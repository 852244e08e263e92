<!-- @component On the static site's start page: playing with friends, playing offline, and the stored games. -->
<script lang="ts" module>
  /** Chrome offers this once, soon after the page has loaded. */
  let installing: (Event & { prompt(): void }) | null = $state.raw(null);
  addEventListener("beforeinstallprompt", (offer) => (installing = offer as typeof installing));
  addEventListener("appinstalled", () => (installing = null));
</script>

<script lang="ts">
  import { phrase, say, t, type Words } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { WorkerTransport } from "../net/worker";
  import Icon from "../shared/Icon.svelte";
  import { exportGames } from "./files";
  import { site } from "./site";
  import { status } from "./status.svelte";

  let { transport }: { transport: WorkerTransport } = $props();

  const MOST_BYTES = 100e6;
  const installed = matchMedia("(display-mode: standalone)").matches;

  let input: HTMLInputElement;
  let outcome: Words = $state.raw("");
  let busy = $state(false);

  async function imported(file: File): Promise<Words> {
    if (file.size > MOST_BYTES) return phrase("device-import-too-big");
    const body = await file.arrayBuffer().catch(() => null);
    if (!body) return phrase("upload-unopened");
    const { games, detail } = await (await transport.import(body)).json();
    await client.ask({ type: "list" });
    return detail ?? phrase("device-imported", { games });
  }

  async function pick() {
    const file = input.files?.[0];
    if (!file) return;
    busy = true;
    outcome = await imported(file);
    busy = false;
    input.value = "";
  }
</script>

<div class="panels">
  <section class="panel" aria-label={t("device-friends")}>
    <h2>{t("device-friends")}</h2>
    <p>{t("device-play-together")}</p>
    {#if site.server}
      <a class="button" href={site.server}><Icon name="people" />{t("device-play-with-friends")}</a>
      <p class="soft">{t("device-server-note", { server: new URL(site.server).host })}</p>
    {:else}
      <p class="soft">{t("device-no-server")}</p>
    {/if}
  </section>

  <section class="panel" aria-label={t("device-heading")}>
    <h2>{t("device-heading")}</h2>
    <p data-offline={status.offline}>
      {t(`device-offline-${status.offline}`)}
      {#if !installed && !installing && status.offline === "ready"}
        {t("device-install-by-menu")}
      {/if}
    </p>
    {#if installing}
      <button class="button" onclick={() => (installing?.prompt(), (installing = null))}>
        <Icon name="plus" />{t("device-install")}
      </button>
    {/if}
    <p class="soft">
      {#if !status.saving}
        {t("device-games-not-kept")}
      {:else if status.persistent}
        {t("device-games-kept")}
      {:else}
        {t("device-games-kept-for-now")}
      {/if}
    </p>
    <div class="row">
      <button class="button" disabled={!status.ready} onclick={() => exportGames(transport.export())}>
        <Icon name="save" />{t("device-export")}
      </button>
      <button class="button" aria-disabled={busy} onclick={() => busy || input.click()}>
        <Icon name="open" />{t(busy ? "upload-reading" : "device-import")}
      </button>
      <input bind:this={input} type="file" hidden onchange={pick} />
    </div>
    <p role="status" class={{ unseen: !outcome }}>{say(outcome)}</p>
    <a class="button quiet licences" href="licences/about.txt" target="_blank">{t("device-licences")}</a>
  </section>
</div>

<style>
  .panels {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    align-items: start;
    gap: 12px;
  }
  .row .button {
    flex: 1 1 auto;
  }
  .licences {
    justify-self: center;
  }
</style>
