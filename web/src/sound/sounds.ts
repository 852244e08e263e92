/** Every sound. The word that shows it is the message `page-sound-NAME`. */

import type { Note } from "./synth";

const flick = (at: number): Note => ({ wave: "noise", pitch: [2600, 1100], at, lasts: 0.07, gain: 0.35 });

const croak = (hertz: number, gain: number): Note[] => [
  { wave: "sawtooth", pitch: [hertz, hertz * 1.3], lasts: 0.14, rattle: 42, gain },
  { wave: "sawtooth", pitch: [hertz * 1.25, hertz * 1.9, hertz * 1.4], at: 0.18, lasts: 0.15, rattle: 60, gain },
];

/** Semitones above the C at 523 Hz. The last is held. */
const tune = (steps: number[], gap: number, gain = 0.18): Note[] =>
  steps.map((step, index) => ({
    wave: "triangle",
    pitch: [523 * 2 ** (step / 12)],
    at: index * gap,
    lasts: gap * (index === steps.length - 1 ? 3 : 1.2),
    gain,
  }));

export const SOUNDS = {
  card: [flick(0)],
  shuffle: [0, 0.06, 0.11, 0.15, 0.19, 0.24, 0.3, 0.38].map(flick),
  tick: [{ wave: "sine", pitch: [880], lasts: 0.05, gain: 0.12 }],
  turn: tune([4, 9], 0.09, 0.1),
  ribbit: croak(190, 0.3),
  go: croak(270, 0.45),
  tongue: [{ wave: "sawtooth", pitch: [110, 210, 130], lasts: 0.24, rattle: 26, gain: 0.25 }],
  hop: [{ wave: "sine", pitch: [190, 560, 430], lasts: 0.2 }],
  bump: [{ wave: "triangle", pitch: [240, 70], lasts: 0.16, gain: 0.4 }],
  plop: [{ wave: "sine", pitch: [320, 1000], lasts: 0.08, gain: 0.25 }],
  splash: [
    { wave: "sine", pitch: [420, 120], lasts: 0.1 },
    { wave: "noise", pitch: [700, 2800, 1300], at: 0.04, lasts: 0.45, gain: 0.3 },
  ],
  whirl: [{ wave: "noise", pitch: [300, 1500, 500, 1900, 300], lasts: 0.6, gain: 0.4 }],
  gulp: [{ wave: "sine", pitch: [700, 170, 360], lasts: 0.2, gain: 0.28 }],
  buzz: [{ wave: "sawtooth", pitch: [420, 500, 400, 480], lasts: 0.3, gain: 0.05 }],
  snore: [{ wave: "sawtooth", pitch: [70, 105, 65], lasts: 0.55, rattle: 22, gain: 0.14 }],
  token: tune([11, 16], 0.09),
  wrong: tune([-12, -15], 0.1, 0.22),
  lose: tune([-5, -6, -7, -11], 0.17),
  fanfare: tune([0, 4, 7, 12], 0.1),
  win: tune([0, 4, 7, 12, 7, 12, 16], 0.12),
} satisfies Record<string, Note[]>;
