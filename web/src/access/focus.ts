/** The keyboard on a board: the focus outlives updates, and arrow keys move it to the nearest control. */

import { on } from "svelte/events";
import { isPanelOpen } from "../shared/panels.svelte";
import { settings } from "../shared/settings.svelte";

const CONTROLS = "button:not(:disabled), a[href], [tabindex='0']";
/** Where a lost focus goes, the most wanted first. */
const WANTED = ["[data-suggested]", "[data-focus-first]", ".playable", ".prompt button"];
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/** The key in capitals, if it is a shortcut: pressed alone, not just held down, and with no panel over the board. */
export function boardKey({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): string | null {
  const listening = settings.chosen.keys === "on" && !isPanelOpen();
  return listening && !(repeat || ctrlKey || metaKey || altKey) ? key.toUpperCase() : null;
}

function controls(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.getClientRects().length && !control.closest("[inert]"),
  );
}

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function nearest(root: HTMLElement, from: Element, [right, down]: [number, number]): HTMLElement | undefined {
  const [x, y] = centre(from);
  const cost = (control: Element) => {
    const [toX, toY] = centre(control);
    const along = (toX - x) * right + (toY - y) * down;
    const across = Math.abs((toX - x) * down + (toY - y) * right);
    return along > 8 && along > across / 4 ? along + 2 * across : Infinity;
  };
  return controls(root)
    .filter((control) => cost(control) < Infinity)
    .sort((a, b) => cost(a) - cost(b))[0];
}

/** An attachment for a focusable box. While nothing in it can be played, the focus waits on the box itself. */
export function keepsFocus(root: HTMLElement): () => void {
  const wanted = () => {
    const all = controls(root);
    return WANTED.map((selector) => all.find((control) => control.matches(selector))).find(Boolean);
  };

  function mend() {
    const active = document.activeElement;
    const lost = active === document.body || (root.contains(active) && active?.matches(":disabled"));
    if (!(lost || active === root) || root.closest("[inert]")) return;
    ((byKeyboard && wanted()) || root).focus({ preventScroll: !byKeyboard });
  }

  function move(event: KeyboardEvent) {
    const way = ARROWS[event.key];
    const from = event.target as HTMLElement;
    if (!way || event.defaultPrevented || event.altKey || event.metaKey || from.closest("dialog")) return;
    const to = from === root ? wanted() : nearest(root, from, way);
    if (!to) return;
    event.preventDefault();
    to.focus();
  }

  const changes = new MutationObserver(mend);
  changes.observe(root, { childList: true, subtree: true, attributeFilter: ["class", "disabled", "data-suggested"] });
  const stop = on(root, "keydown", move);
  mend();
  return () => {
    changes.disconnect();
    stop();
  };
}
