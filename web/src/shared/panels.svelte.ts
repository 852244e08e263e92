/**
 * The panels that are open, and the browser's Back, which closes the top one.
 *
 * Opening a panel adds an extra history entry at the same address. Closing it leaves that entry in place, because
 * going back is asynchronous and would race with a link. Back skips the entry instead when no panel is open.
 */

let closers: (() => void)[] = [];
let anyOpen = $state(false);

const currentEntry = () => ({ address: location.href, extra: history.state === "panel" });
let entry = currentEntry();

function addExtraEntry(): void {
  if (!currentEntry().extra) history.pushState("panel", "");
  entry = currentEntry();
}

addEventListener("popstate", () => {
  const left = entry;
  entry = currentEntry();
  if (!left.extra || entry.extra || left.address !== entry.address) return;
  // A panel takes a moment to go, so it leaves the list now. A quick second Back then closes the next one.
  const close = closers.pop();
  if (!close) return history.back();
  if (closers.length) addExtraEntry();
  close();
});

export const isPanelOpen = () => anyOpen;

/** Count a panel as open until the returned function is called. Back calls `close`. */
export function openPanel(close: () => void): () => void {
  closers.push(close);
  anyOpen = true;
  addExtraEntry();
  return () => {
    closers = closers.filter((other) => other !== close);
    anyOpen = closers.length > 0;
  };
}
