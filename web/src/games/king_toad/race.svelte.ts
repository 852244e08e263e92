import { flushSync } from "svelte";
import type { TimedRace } from "../../net/game.svelte";

/** Follows a race's call on this device's own clock. Make it while a component starts. */
export class Call {
  /** 0 for the first "Ribbit!", then each count. */
  count = $state(0);
  go = $state(false);
  #goAt = 0;

  constructor(race: () => TimedRace | null) {
    const goAt = $derived(race()?.goAt);
    const beats = $derived(race()?.beats ?? 0);
    const beatMs = $derived(race()?.beat_ms ?? 0);
    const leadMs = $derived(race()?.lead_ms ?? 0);
    $effect(() => {
      this.count = 0;
      this.go = false;
      if (goAt === undefined) return;
      this.#goAt = goAt;
      const at = (time: number, step: () => void) => setTimeout(step, time - performance.now());
      const timers = Array.from({ length: beats }, (_, beat) =>
        at(goAt - leadMs + beatMs * (beat + 2), () => (this.count = beat + 1)),
      );
      // The clock starts when the signal is really shown, so a slow device costs its player nothing.
      timers.push(
        at(goAt, () => {
          flushSync(() => (this.go = true));
          this.#goAt = performance.now();
        }),
      );
      return () => timers.forEach(clearTimeout);
    });
  }

  /** Negative for a tap before the signal. */
  reaction(tap: Event): number {
    const since = tap.timeStamp - this.#goAt;
    return this.go ? since : Math.min(since, -1);
  }
}
