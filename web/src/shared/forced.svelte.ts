import type { TableSide } from "./board";

/** Take a step that needs no thought after a delay, once for each decision. Call it while a component starts. */
export function stepByItself(table: () => TableSide, action: () => string | null, delayMs: () => number): void {
  const decision = $derived(table().decision);
  const step = $derived(action());
  $effect(() => {
    if (decision === null || step === null) return;
    const chosen = step;
    const timer = setTimeout(() => table().act(chosen), delayMs());
    return () => clearTimeout(timer);
  });
}
