/** Plain names for the actions whose notation doesn't read well as it is. */

import type { MoveNames } from "..";
import { inPlay } from "./inPlay.svelte";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];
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
  [/^second frog$/, () => "play the second held frog"],
  [/^(yes|no)$/, (word) => `say ${word}`],
  [/^option (\d)$/, (number) => `do the ${ORDINALS[+number - 1]} thing`],
  [/^seat (\d)$/, (seat) => `choose ${inPlay()?.seats.at(+seat)?.name ?? `player ${+seat + 1}`}`],
  [/^space (.+)$/, (space) => `choose ${space.toUpperCase()}`],
  [/^stack (\d)$/, (number) => `choose ${stack(number)}`],
  [/^their stack (\d)$/, (number) => `take the frog on their stack ${number}`],
  [/^river (\d)$/, (number) => `take the river's ${ORDINALS[+number - 1]} card`],
  [/^top (\d)$/, (number) => `take the deck's ${ORDINALS[+number - 1]} card`],
  [/^hold$/, () => "hold it in hand"],
  [/^release$/, () => "let it go"],
];
