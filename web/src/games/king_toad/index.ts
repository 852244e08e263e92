import type { GameLook } from "..";
import { phrase } from "../../i18n/language.svelte";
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
  suits: phrase("king_toad-suits"),
  lasts: phrase("king_toad-lasts"),
  watchedByAll: ["round_won", "round_began"],
  uses: ["race"],
} satisfies GameLook;
