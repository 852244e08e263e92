/** Each hat in a 60 by 50 box, with its brim along the bottom. */

import { GOLD, INK, LEAF, lot, named, oval, RED, SHADE, SHINE, sparkle, WHITE, type Drawing } from "./drawing";

const SKY = "#58a8ee";
const ROSE = "#f78fb8";
const STRAW = "#fbe29a";

const HATS: Record<string, Drawing> = {
  Fairy: [
    ["M30 12q-1-9 7-9 4 2 0 5", "none", "#3f9a4d", 2.6],
    ["M30 11C13 11 16 32 3 42q9 5 15-2 4 10 12 7 8 3 12-7 6 7 15 2C44 32 47 11 30 11z", "#d9a6f2"],
    ["M18 40q1-14 7-22M42 40q-1-14-7-22M30 46V24", "none", "#9d62c4", 1.4],
    ["M18 19q12-17 24 0l-7-1-5 6-5-6z", LEAF],
    [sparkle(51, 19, 6) + sparkle(8, 22, 4.5), GOLD, INK, 1],
  ],
  Party: [
    ["M30 8L14 43q16 7 32 0z", SKY],
    ["M25 19l12 4 3 7-18-5zM19 32l24 5 2 5-28-5z", GOLD, "none"],
    ["M30 8L14 43q16 7 32 0z", "none"],
    ["M13 41q17 7 34 0 4 5-2 6-3 3-7 1-4 3-8 0-4 3-8 0-4 2-7-1-6-1-2-6z", ROSE],
    ["M30 1l2 3 4-1-1 4 2 3-4 1-3 3-2-3-5-1 2-3-1-4 4 1z", RED],
  ],
  Sprout: [
    ["M30 30V18", "none", "#2b6b22", 3],
    ["M30 19C28 5 15 4 8 8q5 14 22 11zM30 17Q47 19 53 3C41 0 31 5 30 17z", LEAF],
    ["M15 10l11 7M46 6L34 15", "none", "#2b6b22", 1.2],
    ["M10 44q0-17 20-17t20 17q-20 7-40 0z", "#b98552"],
    [
      "M16 36q3 4 6 0 3 4 6 0 3 4 6 0 3 4 6 0 2 3 4 1M14 41q3 4 6 1 3 4 7 0 3 4 6 0 4 4 7 0 3 3 6-1",
      "none",
      "#7a5230",
      1.2,
    ],
  ],
  Sailor: [
    ["M45 40l12 2-3 3 2 4-12-5z", "#24508f"],
    ["M13 33h34v11q-17 6-34 0z", "#24508f"],
    ["M3 25q27-19 54 0-2 8-10 10-17 4-34 0-8-2-10-10z", WHITE],
    [oval(30, 12, 5, 4), RED],
    ["M30 22v11M26 25h8M24 29q6 8 12 0", "none", "#24508f", 1.8],
  ],
  Bonnet: [
    ["M2 39q28-17 56 0-28 17-56 0z", STRAW],
    ["M15 36q-1-23 15-23t15 23q-15 6-30 0z", STRAW],
    ["M19 21q11 3 22 0M9 40q21 9 42 0", "none", "#d1a94e", 1.2],
    ["M15 29q15 6 30 0v7q-15 6-30 0z", ROSE],
    ["M42 32l12-9 1 12zM42 32l-9-9-3 10zM42 32l7 15-6-2-3 3z", ROSE],
    [oval(42, 32, 3), GOLD],
  ],
  Archer: [
    ["M35 31Q33 8 56 2q1 9-5 13l2 2q-5 10-18 14zM36 30L52 7", RED],
    ["M5 43Q20 30 29 13q14 7 23 28z", "#3f9a4d"],
    ["M2 45q28-3 51-16l2 16q-25 5-53 0z", LEAF],
    ["M22 43l26-7", "none", "#2b6b22", 1.2],
  ],
  Rainbow: [
    ["M6 42a24 30 0 0 1 48 0z", RED],
    ["M11 42a19 24 0 0 1 38 0z", GOLD, "none"],
    ["M16 42a14 18 0 0 1 28 0z", LEAF, "none"],
    ["M21 42a9 12 0 0 1 18 0z", SKY, "none"],
    ["M7 47c-8 0-7-9-1-9 1-6 10-6 11-1 4-1 6 1 7 3q6-4 12 0c1-2 3-4 7-3 1-5 10-5 11 1 6 0 7 9-1 9z", WHITE],
  ],
  Crown: [
    ["M14 32q0-16 16-16t16 16z", "#b5304a"],
    ["M11 44L6 17l13 13L30 9l11 21 13-13-5 27q-19 6-38 0z", GOLD],
    ["M10 38q20 6 40 0", "none"],
    [oval(6, 15, 3) + oval(30, 7, 3.4) + oval(54, 15, 3), WHITE],
    ["M30 25l4 6-4 6-4-6z", SKY, INK, 1.3],
  ],
  Wizard: [
    ["M2 42q28-13 56 0-28 12-56 0z", "#5b4bb5"],
    ["M15 40L26 8q8-9 22 0-9-1-11 5l8 27q-15 5-30 0z", "#7563d6"],
    ["M17 35q13 4 26 0l2 5q-15 5-30 0z", GOLD],
    [`M31 18a6 6 0 1 0 4 10 6 6 0 0 1-4-10z${sparkle(32, 11, 3)}`, GOLD, "none"],
    [sparkle(50, 11, 5), GOLD, INK, 1],
  ],
  Pirate: [
    ["M16 38h28v7q-14 5-28 0z", RED],
    ["M1 36q10-1 13-14T30 9t16 13 13 14q-5 10-29 4Q6 46 1 36z", "#454a58"],
    ["M6 37q9-3 11-14t13-11 13 11 11 14", "none", GOLD, 1.4],
    ["M22 30l16 7M38 30l-16 7", "none", WHITE, 2],
    ["M24 24a6 6 0 1 1 12 0l-2 6h-8z", WHITE, "none"],
    [oval(27.5, 23, 1.6) + oval(32.5, 23, 1.6), INK, "none"],
  ],
  Jester: [
    ["M15 42Q16 22 5 27 10 6 30 30v12z", RED],
    ["M45 42q-1-20 10-15Q50 6 30 30v12z", SKY],
    ["M22 42q-2-22 8-34 10 12 8 34z", LEAF],
    ["M13 38q17 4 34 0v7q-17 5-34 0z", GOLD],
    [oval(30, 6, 3.5) + oval(5, 30, 3.5) + oval(55, 30, 3.5), GOLD],
  ],
  Beanie: [
    [oval(30, 9, 6.5), WHITE],
    ["M11 38q0-25 19-25t19 25z", "#f79a3e"],
    ["M14 29l4-4 4 4 4-4 4 4 4-4 4 4 4-4 4 4", "none", WHITE],
    ["M9 35q21 3 42 0v10q-21 5-42 0z", "#3fc6b7"],
    ["M16 38v6M23 39v6M30 39v6M37 39v6M44 38v6", "none", "#1c7f75", 1.4],
  ],
};

/** Crowns for users' hats: a top hat, a bowler, a fez and a stetson. */
const CROWNS = [
  "M17 41L14 8q16-5 32 0l-3 33q-13 4-26 0z",
  "M15 41q-2-26 15-26t15 26q-15 4-30 0z",
  "M15 41l5-27q10-3 20 0l5 27q-15 4-30 0z",
  "M16 41q0-30 8-28l6 3 6-3q8-2 8 28-14 4-28 0z",
];

/** A hat that isn't one of ours gets a shape and a colour that its name picks. */
export function hatDrawing(name: string): Drawing {
  const felt = `hsl(${lot(name, 359)} 55% 62%)`;
  return (
    named(HATS, name) ?? [
      ["M4 42q26-11 52 0-26 12-52 0z", felt],
      [CROWNS[lot(name, CROWNS.length)], felt],
      ["M16 34q14 4 28 0v7q-14 4-28 0z", WHITE],
      ["M22 20v10", "none", SHINE, 2.5],
      ["M38 20v11", "none", SHADE, 3],
    ]
  );
}
