<!-- @component On the static site's start page: playing with friends, playing offline, and the stored games. -->
<script lang="ts" module>
  /** Chrome offers this once, soon after the page has loaded. */
  let installing: (Event & { prompt(): void }) | null = $state.raw(null);
  addEventListener("beforeinstallprompt", (offer) => (installing = offer as typeof installing));
  addEventListener("appinstalled", () => (installing = null));
</script>

<script lang="ts">
  import { client } from "../net/client.svelte";
  import type { WorkerTransport } from "../net/worker";
  import Icon from "../shared/Icon.svelte";
  import { exportGames } from "./files";
  import { site } from "./site";
  import { status } from "./status.svelte";

  let { transport }: { transport: WorkerTransport } = $props();

  const MOST_BYTES = 100e6;
  const OFFLINE = {
    preparing: "Getting ready to play offline…",
    ready: "Ready to play offline.",
    failed: "This browser couldn't keep Pondside for playing offline. It will try again.",
    impossible: "Playing offline needs an https address, in a window that isn't private.",
  };
  const installed = matchMedia("(display-mode: standalone)").matches;

  let input: HTMLInputElement;
  let outcome = $state("");
  let busy = $state(false);

  async function imported(file: File): Promise<string> {
    if (file.size > MOST_BYTES) return "That file is too big to be an export of Pondside's games.";
    const body = await file.arrayBuffer().catch(() => null);
    if (!body) return "The file couldn't be opened. Choose it again.";
    const { games, detail } = await (await transport.import(body)).json();
    await client.ask({ type: "list" });
    if (detail) return detail;
    return games ? `Imported ${games} ${games === 1 ? "game" : "games"}.` : "Every game in that file is here already.";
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
  <section class="panel" aria-label="Friends">
    <h2>Friends</h2>
    <p>To play together on this device, set up a table and add a player for each of you.</p>
    {#if site.server}
      <a class="button" href={site.server}><Icon name="people" />Play with friends</a>
      <p class="soft">That is for playing on several devices. It needs a connection to {new URL(site.server).host}.</p>
    {:else}
      <p class="soft">
        Playing on several devices, table codes and the big screen need a Pondside server, and this site has none.
      </p>
    {/if}
  </section>

  <section class="panel" aria-label="On this device">
    <h2>On this device</h2>
    <p data-offline={status.offline}>
      {OFFLINE[status.offline]}
      {#if !installed && !installing && status.offline === "ready"}
        To keep it like an app, choose "Add to Home Screen" in your browser's menu.
      {/if}
    </p>
    {#if installing}
      <button class="button" onclick={() => (installing?.prompt(), (installing = null))}>
        <Icon name="plus" />Add to home screen
      </button>
    {/if}
    <p class="soft">
      {#if !status.saving}
        Your games last only while this page is open, unless you export them.
      {:else if status.persistent}
        Your games are kept in this browser. Export them to move them to another.
      {:else}
        Your games are kept in this browser, which may clear them to make room. Export them to be safe.
      {/if}
    </p>
    <div class="row">
      <button class="button" disabled={!status.ready} onclick={() => exportGames(transport.export())}>
        <Icon name="save" />Export games
      </button>
      <button class="button" aria-disabled={busy} onclick={() => busy || input.click()}>
        <Icon name="open" />{busy ? "Reading…" : "Import games"}
      </button>
      <input bind:this={input} type="file" hidden onchange={pick} />
    </div>
    <p role="status" class={{ unseen: !outcome }}>{outcome}</p>
    <a class="button quiet licences" href="licences/about.txt" target="_blank">Licences</a>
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
