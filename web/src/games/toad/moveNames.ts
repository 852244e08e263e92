/** The actions' plain names. */

import type { MoveNames } from "..";
import { phrase } from "../../i18n/language.svelte";

export const moveNames: MoveNames = [
  [/^(take|discard) (\w+)([HDCS])$/, (action, rank, suit) => phrase(`toad-move-${action}`, { rank, suit })],
  [/^(draw|skip|keep|toad|maximus|end)$/, (action) => phrase(`toad-move-${action}`)],
];
