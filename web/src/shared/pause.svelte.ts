/** Alone against bots, the game waits while a panel is open: at the table, and on this page. */

import { untrack } from "svelte";
import { client } from "../net/client.svelte";
import { isPanelOpen } from "./panels.svelte";

export const isPaused = () => !!client.table?.may_pause && isPanelOpen();

/** Call it while a game's page starts. A new connection says it even if no panel is open, to end an old one's pause. */
export function keepTablePaused(): void {
  const mayTell = $derived(!!client.table?.may_pause && !client.lost);
  $effect(() => {
    const on = isPanelOpen();
    if (mayTell) untrack(() => client.tell({ type: "pause", on }));
  });
}
