/** Small pictures as data: outlined shapes, back to front. docs/art.md describes the files that hold most of them. */

import { paints } from "$art/colours.json";

/** A fill of "none" makes a line. A third entry replaces the outline's colour, and a fourth its width. */
export type Drawing = [path: string, fill: string, stroke?: string, width?: number][];
/** A drawing as the art files have it, with paints by name and with ovals and sparkles in short. */
export type Sketch = (string | number)[][];

export const { ink: INK, gold: GOLD, red: RED, leaf: LEAF, white: WHITE, tongue: TONGUE, shine: SHINE } = paints;

export const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

export const sparkle = (x: number, y: number, r: number) =>
  `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}z`;

export const spelt = (path: string) =>
  path.replace(/([OK])([-\d. ]+)/g, (_, letter, numbers) =>
    (letter === "O" ? oval : sparkle)(...(numbers.split(" ").map(Number) as [number, number, number])),
  );

export function drawn(sketch: Sketch, more: object = {}): Drawing {
  const palette: Record<string, string> = { ...paints, ...more };
  return (sketch as Drawing).map(([path, fill, stroke, width]) => [
    spelt(path),
    palette[fill] ?? fill,
    stroke && (palette[stroke] ?? stroke),
    width,
  ]);
}

/** The choice depends only on the name, so that a user's card always looks the same. */
export function lot(name: string, range: number): number {
  return [...name].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)!) % 9973, 7) % range;
}

export const pick = <Entry>(name: string, entries: Entry[]) => entries[lot(name, entries.length)];

/** The entry for a card's name. Users choose names, so "constructor" must find nothing. */
export function named<Entry>(entries: Record<string, Entry>, name: string): Entry | undefined {
  return Object.hasOwn(entries, name) ? entries[name] : undefined;
}
