/** The registry of games' boards. */

import type { Component } from "svelte";
import type { Words } from "../i18n/language.svelte";
import type { TableSide } from "../shared/board";
import kingToad from "./king_toad";
import toad from "./toad";
import topFrog from "./top_frog";

/** Patterns of notation, each with the words for an action that matches it. */
export type MoveNames = [RegExp, (...parts: string[]) => Words][];

export interface GameLook {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each board narrows BoardProps to its own game's types
  Board: Component<any>;
  Cover: Component;
  /** Whom it suits. */
  suits: Words;
  /** How long a game takes. */
  lasts: Words;
  /** The illustrated rules: a run of `Rule` components. */
  Rules: Component;
  /** Draws a lesson's tip without words, from the names of its signs. */
  Signs?: Component<{ signs: string[] }>;
  moveNames?: MoveNames;
  /** Words to show in place of the newest event's own, if those would give a race's number away. */
  lineWhileCounting?: (event: unknown, table: Pick<TableSide, "seat" | "seats">) => Words | null;
  /** The types of event that a whole table wants to see. A shared device hides its holder's cards before one. */
  watchedByAll: string[];
  /** The house rules that matter in it. */
  uses: ("race" | "spot_counter")[];
}

export const LOOKS: Record<string, GameLook> = { king_toad: kingToad, toad, top_frog: topFrog };
