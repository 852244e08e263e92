/** How playing cards are drawn and spoken. A card is named as in "10H". */

const SUITS: Record<string, string> = { H: "hearts", D: "diamonds", C: "clubs", S: "spades" };
const RANKS: Record<string, string> = { A: "ace", J: "jack", Q: "queen", K: "king" };

/** Each is about 20 wide, round the origin. */
export const SUIT_SHAPES: Record<string, string> = {
  H: "M0 10C-17-2-8-15 0-5 8-15 17-2 0 10z",
  D: "M0-11L8.5 0 0 11-8.5 0z",
  C: "M-4 10l3-7a5 5 0 1 1-3-5.5 5.2 5.2 0 1 1 8 0A5 5 0 1 1 1 3l3 7z",
  S: "M0-11C17 2 7 10 1 4l3 6h-8l3-6C-7 10-17 2 0-11z",
};

const sides = (...rows: number[]) =>
  rows.flatMap((y) => [
    [36, y],
    [68, y],
  ]);
const middle = (...rows: number[]) => rows.map((y) => [52, y]);

export const PIPS: Record<string, number[][]> = {
  A: middle(84),
  2: middle(60, 114),
  3: middle(56, 87, 118),
  4: sides(60, 114),
  5: [...sides(58, 118), ...middle(88)],
  6: sides(56, 88, 120),
  7: [...sides(56, 88, 120), ...middle(72)],
  8: [...sides(56, 88, 120), ...middle(72, 104)],
  9: [...sides(54, 77, 100, 123), ...middle(88)],
  10: [...sides(54, 77, 100, 123), ...middle(65, 112)],
};

export const rankOf = (card: string) => card.slice(0, -1);
export const suitOf = (card: string) => card.slice(-1);
export const spoken = (card: string) => `${RANKS[rankOf(card)] ?? rankOf(card)} of ${SUITS[suitOf(card)]}`;
