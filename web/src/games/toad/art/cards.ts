/** How playing cards are drawn and spoken. A card is named as in "10H". */

import { phrase } from "../../../i18n/language.svelte";

export const RED = "#dc2f36";
export const BLACK = "#1b2422";

/** Each is about 20 wide, round the origin. */
export const SUIT_SHAPES: Record<string, string> = {
  H: "M0 10.5C-3 5-10 1-10-4.5-10-11-2-12 0-5.5 2-12 10-11 10-4.5 10 1 3 5 0 10.5z",
  D: "M0-11.5Q3.5-5 9 0 3.5 5 0 11.5-3.5 5-9 0-3.5-5 0-11.5z",
  C: "M-4.5 10.5Q-1.2 8-1 3.5A5 5 0 1 1-3.6-2.7 5 5 0 1 1 3.6-2.7 5 5 0 1 1 1 3.5Q1.2 8 4.5 10.5z",
  S: "M0-11.5C3-6 10-3 10 2.5 10 7.5 3 8.5 1 4Q1.3 8.5 4.5 10.5H-4.5Q-1.3 8.5-1 4C-3 8.5-10 7.5-10 2.5-10-3-3-6 0-11.5z",
};

const sides = (...rows: number[]) => rows.flatMap((y) => [-14.5, 14.5].map((x) => [x, y]));
const middle = (...rows: number[]) => rows.map((y) => [0, y]);

/** The traditional layouts, from the middle of the card. Pips below the middle are upside down. */
export const PIPS: Record<string, number[][]> = {
  A: middle(0),
  2: middle(-40, 40),
  3: middle(-42, 0, 42),
  4: sides(-42, 42),
  5: [...sides(-42, 42), ...middle(0)],
  6: sides(-42, 0, 42),
  7: [...sides(-42, 0, 42), ...middle(-21)],
  8: [...sides(-42, 0, 42), ...middle(-21, 21)],
  9: [...sides(-48, -16, 16, 48), ...middle(0)],
  10: [...sides(-48, -16, 16, 48), ...middle(-32, 32)],
};

export const rankOf = (card: string) => card.slice(0, -1);
export const suitOf = (card: string) => card.slice(-1);
export const isRed = (card: string) => "HD".includes(suitOf(card));
export const spoken = (card: string) => phrase("toad-card", { rank: rankOf(card), suit: suitOf(card) });

const ORDER = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const place = (card: string) => (isRed(card) ? 0 : ORDER.length) + ORDER.indexOf(rankOf(card));

/** The red cards and then the black, each from the ace up. */
export const arranged = (cards: string[]) => cards.toSorted((a, b) => place(a) - place(b) || a.localeCompare(b));
