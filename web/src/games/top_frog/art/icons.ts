/** Symbols in a 40 by 40 box, bold enough to read at the size of a letter. */

import type { ActionFace } from "../../../protocol";
import { GOLD, INK, LEAF, named, oval, RED, SHINE, sparkle, TONGUE, WHITE, type Drawing } from "./drawing";

const WING = "#e8f7ff";

export const GNAT: Drawing = [
  ["M19 20C3 22-1 6 7 5s12 9 12 15zM21 20C37 22 41 6 33 5S21 14 21 20z", WING],
  ["M15 31l-4 5M25 31l4 5", "none"],
  [oval(20, 25, 9, 9.5), "#3b3f46"],
  [oval(16.3, 23, 3.4) + oval(23.7, 23, 3.4), WHITE, "none"],
  [oval(17, 23.5, 1.6) + oval(23, 23.5, 1.6), INK, "none"],
];

export const WEIGHT: Drawing = [
  [oval(20, 8, 5.5), "none", INK, 3.5],
  ["M9 11h22q2 0 2.5 2l5 22q.5 4-3 4h-31q-3.5 0-3-4l5-22q.5-2 2.5-2z", INK, "none"],
];

export const STAR: Drawing = [["M20 1.5l6.5 10L38 15l-7 9.5.5 12.5L20 33 8.5 37 9 24.5 2 15l11.5-3.5z", GOLD]];

/** A frog with its tongue out. */
const LASH: Drawing = [
  [oval(7.5, 19, 5) + oval(19.5, 19, 5), LEAF],
  [oval(13.5, 29, 12.5, 9.5), LEAF],
  [oval(7.5, 19.5, 3.9) + oval(19.5, 19.5, 3.9), LEAF, "none"],
  [oval(8.3, 18.5, 1.9) + oval(20.3, 18.5, 1.9), INK, "none"],
  ["M6 27h15q-1 8-7.5 8T6 27z", "#7d2231", "none"],
  ["M14 31c20 4 18-8 17-19", "none", INK, 7.5],
  [oval(31, 9, 6.5), TONGUE],
  ["M14 31c20 4 18-8 17-19", "none", TONGUE, 4],
];

export const KINDS = {
  rest: [
    ["M17 5a16 16 0 1 0 19 21A14 14 0 0 1 17 5z", GOLD],
    ["M9 23q3 3 6 1M16 30q3 2 6-.5", "none"],
    ["M26 5h8l-8 10h8", "none", "#24508f", 3],
  ],
  catch: [...LASH, ["M28 8q1-3 4-2", "none", WHITE, 1.6]],
  leap: [["M20 1l7 8h-4v8h8v-4l8 7-8 7v-4h-8v8h4l-7 8-7-8h4v-8H9v4l-8-7 8-7v4h8V9h-4z", LEAF]],
  other: [
    ["M5 35L24 16", "none", INK, 6],
    [sparkle(26, 14, 13), "#c9a8ff"],
  ],
  any: [["M16 3h8v10l9-5 4 7-9 5 9 5-4 7-9-5v10h-8V27l-9 5-4-7 9-5-9-5 4-7 9 5z", "#c9a8ff"]],
} satisfies Record<ActionFace["kind"], Drawing>;

/** It points north. */
export const ARROW: Drawing = [
  ["M20 2l17 18h-9v18H12V20H3z", LEAF],
  ["M12 16l8-8.5M16 22v11", "none", SHINE, 2.4],
];

export const PURPLE: Record<string, Drawing> = {
  Gallop: [
    ["M6 36l3-5C-3 14 8 3 20 3s23 11 11 28l3 5-8 2-3-7C33 18 28 11 20 11S7 18 17 31l-3 7z", GOLD],
    ["M9 16h.1M14 8.5h.1M26 8.5h.1M31 16h.1M10 25h.1M30 25h.1", "none"],
  ],
  Picnic: [
    ["M9 20C9-1 31-1 31 20", "none", INK, 3],
    ["M4 19h32l-4 18H8zM7 30h26M15 24v13M25 24v13", "#dfa760"],
    ["M3 18h34l-8 8-9-5-9 5z", RED],
  ],
  "Sticky Tongue": [...LASH, ["M24 9a7 7 0 0 1 14 0v11q-2 4-4 0v-6q-2 4-5 0-4 1-5-5z", GOLD]],
  Snap: [
    ["M20 1l4 10 11-6-4 11 8 4-9 4 5 12-12-6-4 9-3-10-12 5 5-10-8-5 9-3L6 4l10 6z", GOLD],
    [oval(20, 20, 6.5), TONGUE],
  ],
  Gulp: [
    [oval(10, 9, 6) + oval(30, 9, 6), LEAF],
    [oval(20, 24, 18, 14), LEAF],
    [oval(20, 25, 12, 9), "#7d2231"],
    ["M12 31q8-9 16 0-8 5-16 0z", TONGUE, "none"],
    [oval(10, 8, 2.2) + oval(30, 8, 2.2), INK, "none"],
  ],
  Somersault: [
    ["M4 33C30 36 31 7 18 7S7 31 30 28", "none", INK, 8],
    ["M4 33C30 36 31 7 18 7S7 31 30 28", "none", LEAF, 4],
    ["M27 20l12 6-10 9z", LEAF],
  ],
};

/** A purple card that isn't one of ours shows its kind of action, with a sparkle. */
export function actionDrawing(face: ActionFace): Drawing {
  if (!face.purple) return face.kind === "leap" ? ARROW : KINDS[face.kind];
  return named(PURPLE, face.name) ?? [...KINDS[face.kind], [sparkle(32, 32, 8), "#c9a8ff"]];
}
