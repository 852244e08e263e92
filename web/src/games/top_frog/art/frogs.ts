/** A card's frog. It sits on the origin, and its weight sets its build. */

import frogs from "$art/frogs.json";
import type { FrogFace } from "../../../protocol";
import type { Coat } from "./colours";
import { drawn, named, pick, type Drawing, type Sketch } from "./drawing";

export type FrogLook = Pick<FrogFace, "name" | "colour" | "weights" | "image">;

const EYES: Record<string, Sketch[]> = frogs.eyes;
const MOUTHS: Record<string, Sketch> = frogs.mouths;

/** Gives each `<light|heavy>` its value for this frog. */
function built(text: string, { weights }: FrogLook): string {
  const heft = Math.min(weights.reduce((sum, weight) => sum + weight) / weights.length / 10, 1);
  return text.replace(/<(.+?)\|(.+?)>/g, (_, light, heavy) => (+light + (heavy - light) * heft).toFixed(3));
}

/** From its feet to the top of its eyes, in a box 100 wide. */
export const frogHeight = (frog: FrogLook) => +built(frogs.height, frog);

/** A frog that isn't one of ours gets a face and a prop that its name picks. */
export function frogLayers(frog: FrogLook, coat: Coat): [Drawing, transform: string][] {
  const { name } = frog;
  const [eyes, mouth, prop] = (named<unknown>(frogs.named, name) ?? [
    pick(name, Object.keys(EYES)),
    pick(name, Object.keys(MOUTHS)),
    pick<Sketch>(name, frogs.spares),
  ]) as [string, string, Sketch];
  const parts: Record<string, Sketch> = {
    ...frogs.parts,
    "right eye": EYES[eyes][0],
    "left eye": EYES[eyes][1],
    emblem: [[coat.emblem, "dark", "none"]],
    mouth: MOUTHS[mouth],
    prop,
  };
  return frogs.layers.map(([part, transform]) => [
    drawn(
      parts[part].map(([path, ...paint]) => [built(path as string, frog), ...paint]),
      coat,
    ),
    built(transform, frog),
  ]);
}
