/** Places on the pond, in cards from its north-west corner. */

import type { Play, TopFrogCatalogue } from "../../protocol";

export type Direction = NonNullable<Play["direction"]>;
export type Point = [x: number, y: number];
type Shape = Pick<TopFrogCatalogue, "rows" | "columns">;

/** Clockwise from the north. */
export const STEPS: Record<Direction, Point> = {
  north: [0, -1],
  northeast: [1, -1],
  east: [1, 0],
  southeast: [1, 1],
  south: [0, 1],
  southwest: [-1, 1],
  west: [-1, 0],
  northwest: [-1, -1],
};
export const DIRECTIONS = Object.keys(STEPS) as Direction[];

/** In degrees, clockwise from the north. */
export const bearing = (direction: Direction) => 45 * DIRECTIONS.indexOf(direction);
export const opposite = (direction: Direction) => DIRECTIONS[(DIRECTIONS.indexOf(direction) + 4) % 8];

export function middle({ columns }: Shape, space: number): Point {
  return [(space % columns) + 0.5, Math.floor(space / columns) + 0.5];
}

/** Where a straight line from a space meets the bank. */
export function bank(shape: Shape, space: number, side: Direction): Point {
  const [[x, y], [across, down]] = [middle(shape, space), STEPS[side]];
  const room = (at: number, step: number, size: number) => (step ? (step > 0 ? size - at : at) : Infinity);
  const distance = Math.min(room(x, across, shape.columns), room(y, down, shape.rows));
  return [x + across * distance, y + down * distance];
}

export const bankSpot = (shape: Shape, space: number, side: Direction) => `bank ${bank(shape, space, side)}`;

export const placed = ({ rows, columns }: Shape, [x, y]: Point) =>
  `left: ${(100 * x) / columns}%; top: ${(100 * y) / rows}%`;
