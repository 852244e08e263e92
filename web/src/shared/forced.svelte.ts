import type { TableSide } from "./board";
import { isPaused } from "./pause.svelte";

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

/**
 * Take a step that needs no thought after a delay. Call it while a component starts.
 * The delay starts again after a pause. A step that the server refuses is tried again after ever longer waits.
 */
export function stepByItself(table: () => TableSide, action: () => string | null, delayMs: () => number): void {
  const decision = $derived(table().decision);
  const step = $derived(action());
  let tried = { decision: "", times: 0 };
  $effect(() => {
    if (decision === null || step === null || isPaused()) return;
    if (tried.decision !== decision) tried = { decision, times: 0 };
    const chosen = step;
    const backOff = tried.times && Math.min(FIRST_RETRY_MS * 2 ** (tried.times - 1), LAST_RETRY_MS);
    const timer = setTimeout(
      () => {
        tried.times++;
        table().act(chosen);
      },
      Math.max(delayMs(), backOff),
    );
    return () => clearTimeout(timer);
  });
}
