import { flushSync, untrack } from "svelte";
import { announce } from "../../access/announce";
import { phrase } from "../../i18n/language.svelte";
import type { TimedRace } from "../../net/game.svelte";
import { range } from "../../shared/words";
import { sound } from "../../sound/sound";

/** The King's call: "Ribbit!", the tongue for each count, a held breath, "Ribbit!". Make it while a component starts. */
export class Call {
  step: "ribbit" | "tongue" | "puffed" | "roar" | null = $state(null);
  count = $state(0);
  #goAt = 0;

  /** A live race is followed on this device's own clock. */
  constructor(race: () => TimedRace | null) {
    const goAt = $derived(race()?.goAt);
    $effect(() => {
      if (goAt === undefined) return;
      const { beats, beat_ms, lead_ms } = untrack(race)!;
      const began = goAt - lead_ms;
      const steps: [number, () => void][] = [
        [began, () => this.begin()],
        ...range(beats).map((beat): [number, () => void] => [began + beat_ms * (beat + 2), () => this.flick(beat + 1)]),
        [began + beat_ms * (beats + 2), () => (this.step = "puffed")],
        [goAt, () => this.roar()],
      ];
      // A page that arrives late joins in at the step that is under way.
      const now = performance.now();
      const current = steps.findLastIndex(([time]) => time <= now);
      this.#goAt = goAt;
      this.count = Math.min(Math.max(current, 0), beats);
      const timers = steps.slice(Math.max(current, 0)).map(([time, step]) => setTimeout(step, time - now));
      return () => {
        timers.forEach(clearTimeout);
        this.end();
      };
    });
  }

  get go(): boolean {
    return this.step === "roar";
  }

  begin(): void {
    this.step = "ribbit";
    sound("ribbit");
    announce(phrase("ribbit"), true);
  }

  flick(count: number): void {
    this.step = "tongue";
    this.count = count;
    sound("tongue", { semitones: count * 3 });
    announce(`${count}`, true);
  }

  /** The clock starts when the signal is really shown, so a slow device costs its player nothing. */
  roar(): void {
    flushSync(() => (this.step = "roar"));
    sound("go");
    announce(phrase("king_toad-prompt-go"), true);
    this.#goAt = performance.now();
  }

  end(): void {
    this.step = null;
    this.count = 0;
  }

  /** Negative for a tap before the signal. */
  reaction(tap: Event): number {
    const since = tap.timeStamp - this.#goAt;
    return this.go ? since : Math.min(since, -1);
  }
}
