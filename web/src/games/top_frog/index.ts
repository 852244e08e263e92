import type { GameLook } from "..";
import Board from "./Board.svelte";
import Cover from "./Cover.svelte";
import { moveNames } from "./moveNames";
import Rules from "./Rules.svelte";

export default {
  Board,
  Cover,
  Rules,
  moveNames,
  suits: "For planners and bluffers, from about ten up.",
  lasts: "15 to 30 minutes",
  watchedByAll: ["revealed"],
  uses: [],
} satisfies GameLook;
