/** Plain names for the actions whose notation doesn't read well as it is. */

import type { MoveNames } from "..";

export const moveNames: MoveNames = [
  [/^play (\d)$/, (number) => `play a ${number}`],
  [/^king (\d)$/, (number) => `play a King Toad and call ${number}`],
  [/^keep$/, () => "keep the card"],
  [/^slap$/, () => "race"],
];
