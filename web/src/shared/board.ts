/** What the shared page gives each game's board. */

import type { TimedRace } from "../net/game.svelte";
import type { HouseRules, Move, RaceTime, SeatInfo } from "../protocol";

export interface TableSide {
  seats: SeatInfo[];
  rules: HouseRules;
  waiting: number[];
  /** Null when this seat has nothing to decide, or its answer is on the way. */
  decision: string | null;
  race: TimedRace | null;
  /** Of the last race. */
  times: RaceTime[];
  act(action: string): void;
  /** Answer a race. False means that the server didn't count it. */
  tap(action: string, reactionMs: number | null): Promise<boolean>;
  /** Show a short hint. */
  say(text: string): void;
}

export interface BoardProps<View, Event, GameMove = Move, Catalogue = null> {
  view: View;
  moves: GameMove[];
  /** The recent events, the newest last. */
  history: { key: number; event: Event; text: string }[];
  catalogue: Catalogue;
  table: TableSide;
}

/** The other seats, in order of play from this one's left. */
export function others(seat: number | null, players: number): number[] {
  const all = Array.from({ length: players }, (_, step) => ((seat ?? 0) + step) % players);
  return all.filter((other) => other !== seat);
}
