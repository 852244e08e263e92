/** The game on the table, as the server last told it. */

import type { GameMessage, RaceInfo } from "../protocol";
import { Animator } from "../animation/animator.svelte";

export interface TimedRace extends RaceInfo {
  /** This device's own second "Ribbit!", on the clock of `performance.now`. */
  goAt: number;
}

export class GameState {
  animator: Animator<GameMessage>;
  catalogue: unknown;
  race: TimedRace | null = $state.raw(null);
  timerEnds: number | null = $state(null);

  constructor(first: GameMessage) {
    this.animator = new Animator(first);
    this.catalogue = first.catalogue;
    this.#setClocks(first);
  }

  get latest(): GameMessage {
    return this.animator.latest;
  }

  update(message: GameMessage): void {
    this.#setClocks(message);
    this.animator.push(message);
  }

  /** They run from a message's arrival, whatever is being animated. */
  #setClocks({ race, sights, timer_ms }: GameMessage): void {
    const now = performance.now();
    const running = race && race.id === this.race?.id ? this.race.goAt : null;
    this.race = race && { ...race, goAt: running ?? now + Math.max(race.go_in_ms, 0) };
    const left = sights.find((own) => own.timer_ms !== null)?.timer_ms ?? timer_ms;
    this.timerEnds = left === null ? null : now + left;
  }
}
