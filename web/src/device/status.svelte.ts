/** How things stand with the engine and the stored games, for the page to show. */

import type { Words } from "../i18n/language.svelte";

export type Trouble = "download" | "engine" | "elsewhere" | "refused" | "unreadable" | "full";

class Status {
  /** The share of the engine that has arrived. */
  downloaded = $state(0);
  /** Roughly, the share of its start that is done. */
  woken = $state(0);
  ready = $state(false);
  /** Whether the player has asked for something that waits for the engine. */
  awaited = $state(false);
  /** It stops play until the player has dealt with it. */
  trouble: { kind: Trouble; detail?: Words } | null = $state.raw(null);
  /** False once the player has chosen to go on without storage. */
  saving = $state(true);
  offline: "preparing" | "ready" | "failed" | "impossible" = $state("preparing");
  /** Whether the browser has promised not to clear the games away. */
  persistent = $state(false);
}

export const status = new Status();
