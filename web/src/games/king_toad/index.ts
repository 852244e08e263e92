import type { GameLook } from "..";
import Board from "./Board.svelte";
import Cover from "./Cover.svelte";
import Rules from "./Rules.svelte";

export default {
  Board,
  Cover,
  Rules,
  suits: "Ages 5 and up. Quick and silly.",
  lasts: "10 to 15 minutes",
  uses: ["race"],
} satisfies GameLook;
