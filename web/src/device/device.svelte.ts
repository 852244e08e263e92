/** The static site's own start: connects the page to tables on this device, and keeps the site up to date. */

import { mount } from "svelte";
import { language } from "../i18n/language.svelte";
import { client } from "../net/client.svelte";
import { WorkerTransport } from "../net/worker";
import { isPanelOpen } from "../shared/panels.svelte";
import { keepCatalogue } from "./downloads";
import { catchDownloads } from "./files";
import Loading from "./Loading.svelte";
import { Offline } from "./offline";
import { status } from "./status.svelte";
import Trouble from "./Trouble.svelte";

export { default as Panel } from "./Panel.svelte";
export { default as Unsaved } from "./Unsaved.svelte";

export let transport: WorkerTransport;

const betweenGames = () => !client.code && client.page === "table" && !isPanelOpen();

/** A stored version that can't run mustn't keep out the one that mends it. */
const stuck = () =>
  ["download", "engine", "unreadable"].includes(status.trouble?.kind ?? "") &&
  status.saving &&
  !!navigator.serviceWorker?.controller;

export function start(): void {
  client.connect((listener) => (transport = new WorkerTransport(listener)));
  catchDownloads();
  mount(Loading, { target: document.body });
  mount(Trouble, { target: document.body, props: { transport } });

  const offline = new Offline(() => stuck() || (betweenGames() && transport.idle));
  const check = () => (status.ready || stuck()) && !document.hidden && offline.check();
  for (const event of ["online", "visibilitychange"]) addEventListener(event, check);
  navigator.storage?.persisted().then((granted) => (status.persistent = granted));

  $effect.root(() => {
    $effect(() => keepCatalogue(language.file));
    $effect(() => {
      void language.code;
      betweenGames();
      if (status.ready || stuck()) queueMicrotask(check);
    });
    // Firefox puts this question to the player, so it waits until there is a game to keep.
    const playing = $derived(client.game !== null);
    $effect(() => {
      if (playing) navigator.storage?.persist().then((granted) => (status.persistent = granted));
    });
  });
}
