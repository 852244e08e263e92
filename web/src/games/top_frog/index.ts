import type { GameLook } from "..";
import Board from "./Board.svelte";
import Cover from "./Cover.svelte";

export default {
  Board,
  Cover,
  suits: "For planners and bluffers. The longest of the three.",
  steps: [
    "Each round everyone picks a card in secret. Leaps go first, then Rests, then Catches.",
    "Leap to move one space and get your Catch and Rest back. Rest to get all your cards back.",
    "Catch takes the card on your space, with its gnats. If two players try for the same card, neither gets it.",
    "Build up to three stacks. A frog can't sit on a lighter one.",
    "A coupon buys a hat, which caps a stack and scores its colours. Your lily pad sets a secret goal for the stack on it.",
    "Once a round you may spend a gnat to get one card back.",
    "The game ends with the last hat, a dry pond, or the round after someone's third hat. Frogs, hats, lily pad and gnats all score.",
  ],
  uses: [],
} satisfies GameLook;
