import type { GameLook } from "..";
import { phrase } from "../../i18n/language.svelte";
import Board from "./Board.svelte";
import Cover from "./Cover.svelte";
import { moveNames } from "./moveNames";
import Rules from "./Rules.svelte";

export default {
  Board,
  Cover,
  Rules,
  moveNames,
  suits: phrase("top_frog_board-suits"),
  lasts: phrase("top_frog_board-lasts"),
  watchedByAll: ["revealed"],
  uses: [],
} satisfies GameLook;
