/** Sounds, and their visible twins. */

import { untrack } from "svelte";
import { phrase, say, type Words } from "../i18n/language.svelte";
import { settings } from "../shared/settings.svelte";
import { find, type Spot } from "../animation/travel";
import { SOUNDS } from "./sounds";
import { allowSound, speaker } from "./speaker";
import { play } from "./synth";

const WORD_MS = 1000;
/** The same sound isn't played twice within this, as it would be when beats take no time. */
const ECHO_MS = 45;
/** After a phone call, a browser may hold sounds back until the next tap. Those that waited this long are dropped. */
const STALE_MS = 3000;

export type Sound = keyof typeof SOUNDS;

interface Manner {
  /** Where its word pops up, muted or not. Leave it out only if the board shows the same thing in another way. */
  at?: Spot;
  word?: Words;
  semitones?: number;
}

const heard: Partial<Record<Sound, number>> = {};
let hushed = false;

for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => settings.muted || allowSound());

/** While the animator skips events, they make no sound. */
export function hush(on: boolean): void {
  hushed = on;
}

export function sound(name: Sound, { at, word = phrase(`page-sound-${name}`), semitones = 0 }: Manner = {}): void {
  if (hushed) return;
  if (at) popWord(word, at);
  const now = performance.now();
  if (settings.muted || now - (heard[name] ?? -Infinity) < ECHO_MS) return;
  heard[name] = now;
  speaker().then((audio) => audio && performance.now() - now < STALE_MS && play(audio, SOUNDS[name], semitones));
}

/** A comic-strip word over a spot, for a moment. */
export function popWord(words: Words, at: Spot): void {
  const box = find(at)?.getBoundingClientRect();
  if (!box) return;
  const word = untrack(() => say(words));
  const bubble = Object.assign(document.createElement("b"), { className: "word", textContent: word, inert: true });
  document.body.append(bubble);
  const left = box.x + (box.width - bubble.offsetWidth) / 2;
  bubble.style.left = `${Math.max(4, Math.min(left, innerWidth - bubble.offsetWidth - 4))}px`;
  bubble.style.top = `${Math.max(4, box.y - bubble.offsetHeight / 2)}px`;
  setTimeout(() => bubble.remove(), WORD_MS);
}
