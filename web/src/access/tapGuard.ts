/**
 * Keeps a tap from landing on something that its player hasn't seen. Two kinds of tap are dropped before any control
 * hears of them: the second of a double tap, and one on a control that has only just appeared or changed its words.
 *
 * Keys are never held up. Controls that are meant to be tapped over and over go inside an element with `data-repeats`.
 * While any tap would be dropped, the root element has the attribute `data-guarded`.
 */

import { settings } from "../shared/settings.svelte";

/** From the end of one tap to the start of the next. */
const DOUBLE_TAP_MS = 400;
/** Nobody reads a new control and aims at it sooner than this. */
const READING_MS = 300;
/** A tap this soon after a race's signal was a guess, and the real one may follow it at once. */
const GUESS_MS = 150;
/** How far a finger strays between two taps. */
const STRAY_PX = 24;

const CONTROL = "button, a[href], label, input, select, summary";
const REPEATS = "[data-repeats], input:not([type=checkbox], [type=radio])";

interface Tap {
  target: Element;
  /** The control that it was on, and all round the finger. */
  area: { left: number; right: number; top: number; bottom: number };
  /** When it began, and later when it ended. */
  time: number;
  /** How long after a race's signal it began. It is negative before one, and where there is no race. */
  reaction: number;
}

/** When each element was put on the page, or was given other words. */
const changed = new WeakMap<Node, number>();
let pressed: Tap | null = null;
let last: Tap | null = null;
let dropping = false;
let raceSignal = Infinity;
let guardEnds = 0;
let timer = 0;

/** From a race's signal a tap counts whatever came before. It gives a function to call when the race is over. */
export function unguardFrom(signal: number): () => void {
  raceSignal = signal;
  return () => (raceSignal = Infinity);
}

function showGuard(ms: number): void {
  if (settings.chosen.guard === "off" || performance.now() + ms < guardEnds) return;
  guardEnds = performance.now() + ms;
  document.documentElement.toggleAttribute("data-guarded", true);
  clearTimeout(timer);
  timer = setTimeout(() => document.documentElement.removeAttribute("data-guarded"), ms);
}

function noteChanges(records: MutationRecord[]): void {
  for (const { type, target, addedNodes } of records) {
    const element = target instanceof Element ? target : target.parentElement;
    const renamed = element?.closest(type === "attributes" ? CONTROL : ".button");
    const added = [...addedNodes].filter(
      (node) => node instanceof Element && (node.matches(CONTROL) || node.querySelector(CONTROL)),
    );
    for (const node of renamed ? [renamed] : added) {
      changed.set(node, performance.now());
      showGuard(READING_MS);
    }
  }
}

const changes = new MutationObserver(noteChanges);

function isWhereLastTapWas({ x, y }: MouseEvent): boolean {
  return !!last && x >= last.area.left && x <= last.area.right && y >= last.area.top && y <= last.area.bottom;
}

/** What a tap has itself brought up somewhere else is expected, so a practised player needn't wait for it. */
function isUnread(target: Element, event: MouseEvent, time: number): boolean {
  let since = -Infinity;
  for (let part = target.closest(CONTROL); part; part = part.parentElement) {
    since = Math.max(since, changed.get(part) ?? since);
  }
  const expected = last && since - last.time < DOUBLE_TAP_MS && !isWhereLastTapWas(event);
  return time - since < READING_MS && !expected;
}

function isAccident({ target, time, reaction }: Tap, event: MouseEvent): boolean {
  if (settings.chosen.guard === "off" || target.closest(REPEATS)?.contains(last?.target ?? null)) return false;
  const first = last && time - last.time < DOUBLE_TAP_MS && isWhereLastTapWas(event) ? last : null;
  if (reaction < 0) return first !== null || isUnread(target, event, time);
  // In a race, only the same card again is dropped: a wrong one shouldn't cost two penalties.
  return first !== null && first.reaction > GUESS_MS && first.target.closest(CONTROL) === target.closest(CONTROL);
}

function press(event: PointerEvent): void {
  const { x, y, timeStamp: time } = event;
  const target = event.target as Element;
  const box = target.closest(CONTROL)?.getBoundingClientRect() ?? new DOMRect(x, y);
  const area = {
    left: Math.min(box.left, x - STRAY_PX),
    right: Math.max(box.right, x + STRAY_PX),
    top: Math.min(box.top, y - STRAY_PX),
    bottom: Math.max(box.bottom, y + STRAY_PX),
  };
  pressed = { target, area, time, reaction: time - raceSignal };
  dropping = event.button === 0 && isAccident(pressed, event);
  if (dropping) event.stopImmediatePropagation();
  // The first page that a visitor sees has taken nothing's place, so watching starts here.
  changes.observe(document.body, {
    childList: true,
    characterData: true,
    subtree: true,
    attributeFilter: ["aria-label"],
  });
}

/** What was pressed may have changed under the finger, so it is judged again. */
function release(event: PointerEvent): void {
  if (!pressed) return;
  dropping ||= event.button === 0 && isAccident({ ...pressed, target: event.target as Element }, event);
  if (!dropping) {
    last = { ...pressed, time: event.timeStamp };
    showGuard(DOUBLE_TAP_MS);
  }
  pressed = null;
}

/** A click with no `detail` comes from a key or a screen reader. */
function swallow(event: MouseEvent): void {
  const selectsWords = event.type === "mousedown" && !(event.target as Element).closest(CONTROL);
  if (!dropping || !event.detail || selectsWords) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  dropping = event.type !== "click";
}

/** Call it before anything else listens to the window. */
export function guardTaps(): void {
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", release, true);
  addEventListener("mousedown", swallow, true);
  addEventListener("click", swallow, true);
}
