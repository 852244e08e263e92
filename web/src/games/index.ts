/** The registry of games' boards. */

import type { Component } from "svelte";
import kingToad from "./king_toad";
import toad from "./toad";
import topFrog from "./top_frog";

export interface GameLook {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each board narrows BoardProps to its own game's types
  Board: Component<any>;
  Cover: Component;
  /** Whom it suits. */
  suits: string;
  /** The rules in brief. */
  steps: string[];
  /** The house rules that matter in it. */
  uses: ("race" | "spot_counter")[];
}

export const LOOKS: Record<string, GameLook> = { king_toad: kingToad, toad, top_frog: topFrog };
