/** Places on the pond, in cards from its north-west corner. */

import type { Play, TopFrogCatalogue } from "../../protocol";

export type Direction = NonNullable<Play["direction"]>;
export type Point = [x: number, y: number];
type Shape = Pick<TopFrogCatalogue, "rows" | "columns">;

export const STEPS: Record<Direction, Point> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
export const OPPOSITE = { north: "south", east: "west", south: "north", west: "east" } as const;

export function middle({ columns }: Shape, space: number): Point {
  return [(space % columns) + 0.5, Math.floor(space / columns) + 0.5];
}

/** Where a space's row or column meets the bank. */
export function bank(shape: Shape, space: number, side: Direction): Point {
  const [x, y] = middle(shape, space);
  return { north: [x, 0], east: [shape.columns, y], south: [x, shape.rows], west: [0, y] }[side] as Point;
}

export const bankSpot = (shape: Shape, space: number, side: Direction) => `bank ${bank(shape, space, side)}`;

export const placed = ({ rows, columns }: Shape, [x, y]: Point) =>
  `left: ${(100 * x) / columns}%; top: ${(100 * y) / rows}%`;
