/** Plain names for the actions whose notation doesn't read well as it is. */

import type { MoveNames } from "..";
import { spoken } from "./art/cards";

export const moveNames: MoveNames = [
  [/^(\w+) (\w+[HDCS])$/, (verb, card) => `${verb} the ${spoken(card)}`],
  [/^draw$/, () => "draw from the reserve"],
  [/^skip$/, () => "take nothing"],
  [/^keep$/, () => "keep every card"],
  [/^toad$/, () => "declare a toad"],
  [/^maximus$/, () => "declare Toadus Maximus"],
  [/^end$/, () => "end the turn"],
];
