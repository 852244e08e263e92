/** Each hat in a 60 by 50 box, with its brim along the bottom. */

import hats from "$art/hats.json";
import { drawn, lot, named, pick, type Drawing, type Sketch } from "./drawing";

/** A hat that isn't one of ours gets a shape and a colour that its name picks. */
export function hatDrawing(name: string): Drawing {
  const sketch = named<Sketch>(hats.named, name) ?? [...hats.brim, ...pick(name, hats.spares), ...hats.band];
  return drawn(sketch, { felt: `hsl(${lot(name, 359)}, 55%, 62%)` });
}
