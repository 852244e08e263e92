import type { GameLook } from "..";
import Board from "./Board.svelte";
import { lineWhileCounting } from "./counting";
import Cover from "./Cover.svelte";
import { moveNames } from "./moveNames";
import Rules from "./Rules.svelte";
import Signs from "./Signs.svelte";

export default {
  Board,
  Cover,
  Rules,
  Signs,
  moveNames,
  lineWhileCounting,
  suits: "Ages 5 and up. Quick and silly.",
  lasts: "10 to 15 minutes",
  watchedByAll: ["round_won", "round_began"],
  uses: ["race"],
} satisfies GameLook;
