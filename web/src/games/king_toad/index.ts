import type { GameLook } from "..";
import Board from "./Board.svelte";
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
  suits: "Ages 5 and up. Quick and silly.",
  lasts: "10 to 15 minutes",
  uses: ["race"],
} satisfies GameLook;
