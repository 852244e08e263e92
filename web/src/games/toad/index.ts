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
  suits: phrase("toad-suits"),
  lasts: phrase("toad-lasts"),
  watchedByAll: ["declared", "stalemate", "hand_began"],
  uses: ["spot_counter"],
} satisfies GameLook;
