/** Plain names for the actions whose notation doesn't read well as it is. */

import type { MoveNames } from "..";

const title = (name: string) => name.replace(/(^|\s)\S/g, (first) => first.toUpperCase());
const stack = (number: string) => (number === "1" ? "the lily pad's stack" : `stack ${number}`);

export const moveNames: MoveNames = [
  [/^pad (.+)$/, (pad) => `keep ${title(pad)}`],
  [/^spend (.+)$/, (card) => `spend a gnat on ${title(card)}`],
  [/^regain (.+)$/, (card) => `take back ${title(card)}`],
  [/^place (\d)$/, (number) => `put it on ${stack(number)}`],
  [/^slide (\d)$/, (number) => `slide it under ${stack(number)}`],
  [/^hat (.+) on (\d)$/, (hat, number) => `put the ${title(hat)} hat on ${stack(number)}`],
  [/^(.+?) \+ (.+)$/, (card, bonuses) => `${card} with ${title(bonuses)}`],
  [/^frog$/, () => "play the held frog"],
  [/^hold$/, () => "hold it in hand"],
  [/^release$/, () => "let it go"],
];
