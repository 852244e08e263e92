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
  suits: "For anyone who can add up to ten.",
  lasts: "10 to 20 minutes",
  watchedByAll: ["declared", "stalemate", "hand_began"],
  uses: ["spot_counter"],
} satisfies GameLook;
