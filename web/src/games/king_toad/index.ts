import type { GameLook } from "..";
import Board from "./Board.svelte";
import Cover from "./Cover.svelte";

export default {
  Board,
  Cover,
  suits: "Ages 5 and up. Quick and silly.",
  steps: [
    "Get rid of your six cards to win a round and a Toad-ken.",
    "The pile counts 1, 2, 3, 4, then 1 again. On your turn, play the next number or a King Toad. If you can't, draw.",
    "A King Toad calls a number. At his second “Ribbit!” everyone else races to play it, and the quickest card stays.",
    "If nobody plays it, the King's player goes again, with any number.",
    "A King Toad can't be your last card.",
  ],
  uses: ["race"],
} satisfies GameLook;
