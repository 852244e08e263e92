import type { GameLook } from "..";
import Board from "./Board.svelte";
import Cover from "./Cover.svelte";

export default {
  Board,
  Cover,
  suits: "For anyone who can add up to ten.",
  steps: [
    "Make a toad: a whole hand with exactly 10 red spots and 10 black. An ace is 1, and a picture card is 2.",
    "On your turn you may take one card: an open one, the top of the reserve or the top discard. Then you may discard one.",
    "With a toad, say “Ribbit!”. You are safe, and those still in the hand risk a life.",
    "A false claim leaves your hand face up.",
    "A red ten with a black ten is Toadus Maximus, and wins back a lost life.",
    "The last player with a life wins.",
  ],
  uses: ["spot_counter"],
} satisfies GameLook;
