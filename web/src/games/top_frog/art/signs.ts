/** The icons of the cards' pictograms. They are drawn in a 40 by 40 box. */

import type { Sign } from "../../../protocol";
import { GOLD, INK, LEAF, oval, RED, WHITE, type Drawing } from "./drawing";
import { ARROW, GNAT, KINDS, STAR, WEIGHT } from "./icons";

export type IconName = Exclude<Sign["symbol"], "words" | "points" | "weights" | "colour" | "card">;

const [BLUE, PALE, GREY] = ["#2f86d4", "#d5ebf5", "#aab2a8"];

const line = (path: string, colour = INK, width = 5): Drawing[number] => [path, "none", colour, width];
const box = (x: number, y: number, across: number, down: number) => `M${x} ${y}h${across}v${down}h${-across}z`;

/** A stack of frogs seen from the side, from the top down. */
function slabs(...fills: string[]): Drawing {
  const height = 36 / fills.length;
  const round = height / 2;
  return fills.map((fill, level) => [
    `M${2 + round} ${2 + level * height}H${38 - round}a1 1 0 0 1 0 ${height}H${2 + round}a1 1 0 0 1 0 ${-height}z`,
    fill,
  ]);
}

/** A pond of nine spaces, numbered in reading order, with some of them marked. */
function pond(...marked: number[]): Drawing {
  const cell = (space: number) => box(2.5 + 12 * (space % 3), 2.5 + 12 * Math.floor(space / 3), 11, 11);
  return [
    [box(1, 1, 38, 38), PALE, BLUE],
    [marked.map(cell).join(""), INK, "none"],
  ];
}

const weight = (mark: string): Drawing => [...WEIGHT, line(mark, WHITE, 4)];

const frog = (fill: string): Drawing => [
  ["M4 17a8 8 0 1 1 15-5h2a8 8 0 1 1 15 5c8 26-40 26-32 0z", fill],
  [oval(11.5, 12, 3) + oval(28.5, 12, 3), INK, "none"],
];

const person = (x: number, fill: string): Drawing[number] => [
  `${oval(x, 11, 7.5)}M${x - 11} 38q0-18 11-18t11 18z`,
  fill,
];
const bars = (...fills: string[]): Drawing =>
  [box(2, 16, 10, 22), box(15, 2, 10, 36), box(28, 22, 10, 16)].map((bar, n) => [bar, fills[n]]);
const DECK: Drawing = [
  [box(3, 7, 22, 30), GREY],
  [box(9, 2, 22, 30), LEAF],
];

/** In the order of the key, under its headings. The catalogue words each by its name. */
export const KEY = {
  when: {
    placed: [["M14 2h12v12h9L20 30 5 14h9z", GOLD], line("M4 36h32")],
    visible: [
      ["M1 20Q20-3 39 20 20 43 1 20z", WHITE],
      [oval(20, 20, 8), INK, "none"],
    ],
    covered: [["M2 38v-6q0-9 18-9t18 9v6z", GOLD], line("M5 16q15-20 30 0z")],
    arrival: [line("M3 13q8-10 17 0t17 0M3 28q8-10 17 0t17 0", BLUE, 7)],
    weight: WEIGHT,
    end: [["M8 4h28l-7 9 7 9H8z", GOLD], line("M8 3v35")],
  },
  actions: {
    leap: ARROW,
    rest: KINDS.rest,
    catch: KINDS.catch,
    whirlpool: [[oval(20, 20, 18), "#125a82"], line("M20 20c6-2 6 8-1 8-10 0-11-16 1-17 8 0 12 6 11 12", WHITE, 3.5)],
    blocked: [["M20 12l14 14h-8v12H14V26H6z", LEAF], line("M4 6h32", RED, 8)],
    company: [
      [`${oval(28, 11, 7)}M18 35q0-16 10-16t10 16z`, GREY],
      [`${oval(13, 13, 7.5)}M2 38q0-17 11-17t11 17z`, GOLD],
    ],
  },
  effects: {
    may: [[oval(20, 20, 18), WHITE], line("M13 14c1-9 15-8 14 1 0 5-7 4-7 9M20 31.5h.1", INK, 5)],
    gnat: GNAT,
    steal: [
      ["M1 12q19-6 38 0 0 21-13 18l-6-5-6 5Q1 33 1 12z", INK, "none"],
      [oval(11.5, 19, 5, 3.8) + oval(28.5, 19, 5, 3.8), WHITE, "none"],
    ],
    gather: [
      ["M3 3h12v18a5 5 0 0 0 10 0V3h12v18a17 17 0 0 1-34 0z", RED],
      [box(3, 3, 12, 8) + box(25, 3, 12, 8), WHITE],
    ],
    "take back": [line("M13 14h11a10 10 0 0 1 0 21H14", INK, 6), ["M2 14L15 3v22z", INK]],
    keep: [line("M11 18v-5a9 9 0 0 1 18 0v5"), [box(5, 18, 30, 20), GOLD], line("M20 25v6")],
    rival: [person(20, RED)],
    "that rival": [person(27, RED), ["M1 12l13 9-13 9z", INK]],
    push: [line("M4 6v28", INK, 6), ["M11 14h12V5l15 15-15 15v-9H11z", RED]],
    hop: [line("M4 35Q14-14 30 24", INK, 5), ["M37 37l-17-9 17-9z", LEAF]],
    swap: [
      ["M3 8h22V1l13 11-13 10v-6H3z", GOLD],
      ["M37 25H15v-7L2 29l13 10v-6h22z", RED],
    ],
    move: [[box(2, 22, 14, 16) + box(24, 29, 14, 9), LEAF], line("M8 16Q18-6 29 13"), ["M34 25l-13-10 15-6z", INK]],
    win: [
      line("M10 7H3q0 12 9 13M30 7h7q0 12-9 13", INK, 3.5),
      ["M9 3h22v11q0 9-8 11v6h6v6H11v-6h6v-6Q9 23 9 14z", GOLD],
    ],
    river: [line("M3 33q8-9 17 0t17 0", BLUE, 8), line("M27 2v13a8 8 0 0 1-16 0v-5l5 4", INK, 4.5)],
    look: [...DECK, line("M31 30l6 7", INK, 6), [oval(24, 22, 10.5), WHITE, INK, 4]],
    draw: [...DECK, ["M28 12l11 13h-6v13H23V25h-6z", GOLD]],
    "hold two": [
      ["M1 9l17-5 7 28-17 5z", LEAF],
      ["M19 4l20 4-5 30-20-4z", LEAF],
      [oval(9, 14, 3) + oval(24, 14, 3) + oval(32, 16, 3), INK, "none"],
    ],
    cards: [
      ["M1 10l18-6 8 27-18 6z", GREY],
      ["M18 4l21 4-5 30-21-4z", WHITE],
    ],
    "any way": KINDS.leap,
    carries: [["M20 11l14 14h-8v13H14V25H6z", GREY], line("M3 5h34", INK, 7)],
    "sits on": [line("M3 18h34M8 18v19M32 18v19M8 18V3", INK, 6)],
    slides: [["M18 2h20v10H18zM18 12h20v10H18z", GREY], line("M4 8v15q0 9 9 9h13"), ["M38 32l-12-7v14z", INK]],
  },
  places: {
    here: pond(4),
    beside: pond(1, 3, 5, 7),
    diagonally: [...pond(), line("M7 7l7 7M33 7l-7 7M7 33l7-7M33 33l-7-7", INK, 7)],
    "in row": pond(3, 5),
    "in column": pond(1, 7),
    "in corners": pond(0, 2, 6, 8),
    everywhere: pond(0, 1, 2, 3, 5, 6, 7, 8),
    coupon: [
      ["M1 8h38v8a4 4 0 0 0 0 8v8H1v-8a4 4 0 0 0 0-8z", GOLD],
      ["M14 13h12v11h4v3H10v-3h4z", INK, "none"],
    ],
  },
  counts: {
    frog: [...frog(WHITE), line("M12 24q8 7 16 0", INK, 3)],
    namesake: [...frog(WHITE), line("M13 22h14M13 29h14", INK, 4)],
    top: slabs(INK, WHITE, WHITE),
    bottom: slabs(WHITE, WHITE, INK),
    plain: [...frog(GREY), line("M13 26h14", INK, 3)],
    above: slabs(INK, INK, GOLD),
    below: slabs(GOLD, INK, INK),
    stacks: bars(LEAF, LEAF, LEAF),
    "other stacks": [...bars(LEAF, "none", LEAF).toSpliced(1, 1), line("M20 6v1M20 20v1M20 34v1")],
    "rivals' stacks": [[box(20, 4, 8, 34) + box(30, 16, 8, 22), RED], person(12, RED)],
    "stack count": [line("M15 4l-4 32M29 4l-4 32M5 14h32M3 27h32")],
    tallest: bars(WHITE, INK, WHITE),
    most: [["M4 34L1 8l11 11 8-15 8 15L39 8l-3 26z", GOLD]],
    fewest: [["M4 6L1 32l11-11 8 15 8-15 11 11-3-26z", GREY]],
    hat: [["M9 30L7 5h26l-2 25h8v6H1v-6z", INK], line("M10 26h20", RED)],
    point: STAR,
    colours: [
      ["M20 20V2a18 18 0 0 1 15.6 27z", RED],
      ["M20 20l15.6 9a18 18 0 0 1-31.2 0z", BLUE],
      ["M20 20L4.4 29A18 18 0 0 1 20 2z", GOLD],
    ],
    "commonest colour": [
      [box(2, 24, 11, 14) + box(27, 28, 11, 10), WHITE],
      [box(13, 2, 14, 36), BLUE],
    ],
    "longest run": slabs(BLUE, BLUE, BLUE),
    "colour pair": slabs(BLUE, BLUE),
    "colour change": slabs(GOLD, BLUE),
    "weight pair": weight("M12 21h16M12 30h16"),
    step: [["M2 38V26h12V14h12V2h12v36z", INK]],
    "different weight": weight("M11 21h18M11 29h18M25 15L15 35"),
    "total weight": weight("M11 25h18M20 16v18"),
  },
} satisfies Record<string, Partial<Record<IconName, Drawing>>>;

type Keyed = { [Heading in keyof typeof KEY]: keyof (typeof KEY)[Heading] }[keyof typeof KEY];

/** Only the icons of the key are here, so drawing one that it lacks is a type error. */
export const ICONS: Record<Keyed, Drawing> = Object.assign({}, ...Object.values(KEY));
