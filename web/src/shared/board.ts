/** What the shared page gives each game's board. */

import type { Words } from "../i18n/language.svelte";
import type { TimedRace } from "../net/game.svelte";
import type { HouseRules, Move, RaceTime, SeatInfo } from "../protocol";

export interface TableSide {
  seats: SeatInfo[];
  rules: HouseRules;
  /** Whose view this is, or null for a bystander's. */
  seat: number | null;
  waiting: number[];
  /** Null when this seat has nothing to decide, its answer is on the way, or the animator hasn't reached it. */
  decision: string | null;
  /** Events are being played, so the view may be an interim one. */
  playing: boolean;
  /** The action that a guide or a hint points at. Give the next thing to tap for it the attribute `data-suggested`. */
  suggested: string | null;
  /** Nothing can be played, though cards can be enlarged. */
  replay: boolean;
  /**
   * The board is on a big screen, which is read from across the room and never touched. `seat` is null, and 1rem is
   * about a thirty-fourth of the screen's height, so sizes in rem and container units grow with the screen.
   */
  bigScreen: boolean;
  /** A big screen shows the public game, so this phone shows just the hand and what its choices need. */
  handOnly: boolean;
  race: TimedRace | null;
  /** Of the last race. */
  times: RaceTime[];
  /** Withdraw a sealed choice or take a move back, while that is possible. The page has a button for it too. */
  takeBack: (() => void) | null;
  act(action: string): void;
  /** Answer a race. False means that the server didn't count it. */
  tap(action: string, reactionMs: number | null): Promise<boolean>;
  /** Show and announce a short remark, such as why a card can't be played. */
  say(text: Words): void;
}

export interface BoardProps<View, Event, GameMove = Move, Catalogue = null> {
  view: View;
  /** Every seat's own view, in a replay with all cards shown. */
  views?: View[] | null;
  moves: GameMove[];
  /** The recent events, ending with the one that is being played. */
  history: { key: number; event: Event; text: Words }[];
  catalogue: Catalogue;
  table: TableSide;
}

/** The value of `data-suggested`. */
export const pointedAt = (yes: boolean) => (yes ? "" : undefined);

/** The other seats, in order of play from this one's left. */
export function others(seat: number | null, players: number): number[] {
  const all = Array.from({ length: players }, (_, step) => ((seat ?? 0) + step) % players);
  return all.filter((other) => other !== seat);
}
