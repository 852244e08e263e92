/** The game on the table, as the server last told it. */

import type { GameMessage, RaceInfo, Told } from "../protocol";

const KEPT_LINES = 200;

export interface LogLine extends Told {
  key: number;
}

export interface TimedRace extends RaceInfo {
  /** This device's own second "Ribbit!", on the clock of `performance.now`. */
  goAt: number;
}

export class GameState {
  latest: GameMessage;
  catalogue: unknown;
  /** For each seat that this device sees, or "null" for a bystander. */
  logs: Record<string, LogLine[]> = $state.raw({});
  race: TimedRace | null = $state.raw(null);
  timerEnds: number | null = $state(null);
  #lines = 0;

  constructor(first: GameMessage) {
    this.latest = $state.raw(first);
    this.catalogue = first.catalogue;
    this.update(first);
  }

  update(message: GameMessage): void {
    const now = performance.now();
    const logs: typeof this.logs = {};
    for (const { seat, news } of message.sights) {
      const before = message.whole ? [] : (this.logs[`${seat}`] ?? []);
      logs[`${seat}`] = [...before, ...news.map((told) => ({ ...told, key: this.#lines++ }))].slice(-KEPT_LINES);
    }
    const race = message.race;
    const running = race && race.id === this.race?.id ? this.race.goAt : null;
    this.race = race && { ...race, goAt: running ?? now + Math.max(race.go_in_ms, 0) };
    this.timerEnds = message.timer_ms === null ? null : now + message.timer_ms;
    this.logs = logs;
    this.latest = message;
  }
}
