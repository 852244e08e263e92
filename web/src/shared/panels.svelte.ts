/**
 * The panels that are open, and the browser's Back, which closes the top one.
 *
 * Opening a panel adds an extra history entry at the same address. Closing it leaves that entry in place, because
 * going back is asynchronous and would race with a link. Back skips the entry instead when no panel is open.
 */

const closers: (() => void)[] = [];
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
  if (!closers.length) return history.back();
  if (closers.length > 1) addExtraEntry();
  closers.at(-1)?.();
});

export const isPanelOpen = () => anyOpen;

/** Count a panel as open until the returned function is called. Back calls `close`. */
export function openPanel(close: () => void): () => void {
  closers.push(close);
  anyOpen = true;
  addExtraEntry();
  return () => {
    closers.splice(closers.indexOf(close), 1);
    anyOpen = closers.length > 0;
  };
}
