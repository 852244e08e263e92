/** Symbols in a 40 by 40 box, bold enough to read at the size of a letter. */

import things from "$art/things.json";
import type { ActionFace } from "../../../protocol";
import { drawn, named, type Drawing, type Sketch } from "./drawing";

const each = <Name extends string>(sketches: Record<Name, Sketch>) =>
  Object.fromEntries(Object.entries<Sketch>(sketches).map(([name, sketch]) => [name, drawn(sketch)])) as Record<
    Name,
    Drawing
  >;

export const GNAT = drawn(things.gnat);
export const WEIGHT = drawn(things.weight);
export const STAR = drawn(things.star);
/** It points north. */
export const ARROW = drawn(things.arrow);
export const KINDS: Record<ActionFace["kind"], Drawing> = each(things.kinds);
export const PURPLE: Record<string, Drawing> = each(things.purple);

/** A purple card that isn't one of ours shows its kind of action, with a sparkle. */
export function actionDrawing(face: ActionFace): Drawing {
  if (!face.purple) return face.kind === "leap" ? ARROW : KINDS[face.kind];
  return named(PURPLE, face.name) ?? [...KINDS[face.kind], ...drawn(things.sparkle)];
}
