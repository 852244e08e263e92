/** The page's one live region. Nothing else on the page is live, so nothing is read twice. */

import { untrack } from "svelte";
import { say, type Words } from "../i18n/language.svelte";
import { layer } from "./layer.svelte";

/** Old lines go, or a reader who browses the page would meet them. */
const KEPT_MS = 20_000;

const region = Object.assign(document.createElement("div"), { id: "announcer", className: "unseen" });
const [polite, assertive] = ["polite", "assertive"].map((manner) => {
  const part = region.appendChild(document.createElement("div"));
  part.setAttribute("aria-live", manner);
  return part;
});
document.body.append(region);

/** Tell a screen reader. `urgent` interrupts it, for what is useless when late. */
export function announce(words: Words, urgent = false): void {
  const text = untrack(() => say(words));
  if (!text) return;
  const part = urgent ? assertive : polite;
  const line = part.appendChild(Object.assign(document.createElement("p"), { textContent: text }));
  setTimeout(() => line.remove(), KEPT_MS);
}

/** Empty the region, so that nobody can browse what it was told. */
export function silence(): void {
  polite.replaceChildren();
  assertive.replaceChildren();
}

/** Move the region to the topmost dialog. Call it when one opens or closes. */
export function followDialogs(): void {
  silence();
  layer.top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  layer.top.append(region);
}
