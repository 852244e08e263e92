/** Small pictures as data: outlined shapes, back to front. */

/** A fill of "none" makes a line. A third entry replaces the outline's colour, and a fourth its width. */
export type Drawing = [path: string, fill: string, stroke?: string, width?: number][];

export const INK = "#33291f";
export const GOLD = "#ffcd45";
export const RED = "#e5544b";
export const LEAF = "#6cbf4b";
export const WHITE = "#fffdf5";
export const TONGUE = "#ff7f9c";
export const SHINE = "#ffffff66";
export const SHADE = "#33291f26";

export const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

export const sparkle = (x: number, y: number, r: number) =>
  `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}z`;

/** A number below `range` that depends only on the name, so that a user's card always looks the same. */
export function lot(name: string, range: number): number {
  return [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7) % range;
}

/** The entry for a card's name. Users choose names, so "constructor" must find nothing. */
export function named<Entry>(entries: Record<string, Entry>, name: string): Entry | undefined {
  return Object.hasOwn(entries, name) ? entries[name] : undefined;
}
