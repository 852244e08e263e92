/** A closer look at a card. `Enlarged` shows it. */

import type { Component } from "svelte";
import type { Attachment } from "svelte/attachments";
import { boardKey } from "../access/focus";
import type { Words } from "../i18n/language.svelte";

const HOLD_MS = 500;
const SLIP_PX = 10;

/** A component with its props. */
export interface Picture {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- `picture` has checked that the two agree
  Show: Component<any>;
  props: object;
}

export function picture<Props extends object>(Show: Component<Props>, props: NoInfer<Props>): Picture {
  return { Show, props };
}

export interface CloseUp {
  title: Words;
  picture: Picture;
  /** The picture lays itself out across the dialog, rather than being one card. */
  wide?: boolean;
}

let shown: CloseUp | null = $state.raw(null);

export const enlarged = () => shown;

export function enlarge(closeUp: CloseUp | null): void {
  shown = closeUp;
}

/** Enlarge on a long press, a right click or the E key, unless `what` gives null. Taps are left alone. */
export function enlarges(what: () => CloseUp | null): Attachment<HTMLElement> {
  return (card) => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let timer = 0;
    let start = { x: 0, y: 0 };
    const release = () => clearTimeout(timer);

    function hold() {
      const closeUp = what();
      if (!closeUp) return;
      enlarge(closeUp);
      // The click that ends the press is no play.
      const swallowing = new AbortController();
      const once = { capture: true, signal: swallowing.signal };
      addEventListener("click", (click) => (click.stopPropagation(), swallowing.abort()), once);
      for (const next of ["pointerdown", "keydown"]) addEventListener(next, () => swallowing.abort(), once);
    }

    function press(event: PointerEvent) {
      release();
      start = event;
      if (event.button === 0 && what()) timer = setTimeout(hold, HOLD_MS);
    }

    function open(event: Event) {
      event.preventDefault();
      if (!shown) enlarge(what());
    }

    card.setAttribute("aria-keyshortcuts", "E");
    card.addEventListener("pointerdown", press, options);
    card.addEventListener(
      "pointermove",
      ({ x, y }) => Math.hypot(x - start.x, y - start.y) > SLIP_PX && release(),
      options,
    );
    for (const end of ["pointerup", "pointercancel", "pointerleave"]) card.addEventListener(end, release, options);
    card.addEventListener("contextmenu", open, options);
    card.addEventListener("keydown", (key) => boardKey(key) === "E" && open(key), options);
    return () => {
      release();
      listening.abort();
    };
  };
}
