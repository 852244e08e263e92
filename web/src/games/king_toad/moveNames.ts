/** The actions' plain names. */

import type { MoveNames } from "..";
import { phrase } from "../../i18n/language.svelte";

export const moveNames: MoveNames = [
  [/^play (\d)$/, (number) => phrase("king_toad-move-play", { number })],
  [/^king (\d)$/, (number) => phrase("king_toad-move-call", { number })],
  [/^(draw|keep|slap|pass)$/, (action) => phrase(`king_toad-move-${action}`)],
];
