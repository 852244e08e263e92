import type { HouseRules, Result } from "../protocol";
import { settings } from "../shared/settings.svelte";
import { sound } from "../sound/sound";

const STEPS = 8;
const STEP_MS = 70;
/** Between one source and the next, in steps. */
const BREATH = 6;

const endsWithSum = ({ figures }: Result["standings"][number]) =>
  figures.slice(0, -1).reduce((sum, figure) => sum + figure, 0) === figures.at(-1);

/** Counts a result up one source at a time, where its last column is the sum of the others. */
export class CountUp {
  readonly adds: boolean;
  #result: Result;
  #end: number;
  #step = $state(0);

  /** Make it while a component starts. */
  constructor(result: Result, pace: HouseRules["pace"]) {
    const atOnce = settings.still || pace === "instant";
    this.#result = result;
    this.adds = result.columns.length > 2 && result.standings.every(endsWithSum);
    this.#end = this.adds && !atOnce ? (result.columns.length - 1) * (BREATH + STEPS) + BREATH : 0;
    $effect(() => {
      if (this.done) return;
      const counted = (this.#step % (BREATH + STEPS)) - BREATH;
      if (counted >= 0) sound("tick", { semitones: counted + 2 * this.source });
      // A slow device skips steps, but never a whole source.
      const began = performance.now();
      const steps = () => Math.min(STEPS, Math.max(1, Math.round((performance.now() - began) / STEP_MS)));
      const timer = setTimeout(() => (this.#step += steps()), STEP_MS);
      return () => clearTimeout(timer);
    });
  }

  get done(): boolean {
    return this.#step >= this.#end;
  }

  /** The column that is being counted. */
  get source(): number {
    return this.done ? Infinity : Math.floor(this.#step / (BREATH + STEPS));
  }

  skip(): void {
    this.#step = this.#end;
  }

  /** The standings so far, the leader first. A figure not yet reached is null. */
  get rows(): { seat: number; won: boolean; figures: (number | null)[] }[] {
    if (this.done) return this.#result.standings;
    const share = Math.max(0, (this.#step % (BREATH + STEPS)) - BREATH + 1) / STEPS;
    const sofar = (figure: number, column: number) =>
      column > this.source ? null : Math.round(figure * (column < this.source ? 1 : share));
    return this.#result.standings
      .map(({ seat, figures }) => {
        const sources = figures.slice(0, -1).map(sofar);
        const total = sources.reduce((sum: number, figure) => sum + (figure ?? 0), 0);
        return { seat, won: false, total, figures: [...sources, total] };
      })
      .sort((a, b) => b.total - a.total || a.seat - b.seat);
  }
}
