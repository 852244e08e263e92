import type { TopFrogMove } from "../../protocol";
import { sound } from "../../sound/sound";
import { MANNERS } from "./questions";
import type { Props } from "./types";

const same = (a: number[], b: number[]) => a.length === b.length && a.every((card) => b.includes(card));

type Wish = (move: TopFrogMove) => boolean;

/** The move that a player is putting together. It is always one of the server's legal moves. */
export class Selection {
  #now: () => Pick<Props, "view" | "moves" | "table">;
  #wish: { fits: Wish; turn: string } | null = $state.raw(null);
  #sealed: TopFrogMove | undefined = $state.raw();

  constructor(now: () => Pick<Props, "view" | "moves" | "table">) {
    this.#now = now;
  }

  /** A choice outlives a gnat spend, so that confirming it again is one tap, but not its round, phase or question. */
  get #turn(): string {
    const { view, table } = this.#now();
    return `${view.round} ${view.seat} ${view.phase} ${view.question && table.decision}`;
  }

  get move(): TopFrogMove | undefined {
    return this.#wish?.turn === this.#turn ? this.#now().moves.find(this.#wish.fits) : undefined;
  }

  /** The move that is chosen, or else the one that lies sealed. */
  get shown(): TopFrogMove | undefined {
    const { view } = this.#now();
    const sealed = view.phase === "select" && view.seat !== null ? view.seats[view.seat].play : null;
    return this.move ?? (sealed && sealed.action === this.#sealed?.action ? this.#sealed : undefined);
  }

  /** The move that a guide or a hint points at. */
  get suggested(): TopFrogMove | undefined {
    const { moves, table } = this.#now();
    return moves.find((move) => move.action === table.suggested);
  }

  /** Choose the first move that fits, now or as soon as there is one. */
  wish(fits: Wish): void {
    this.#wish = { fits, turn: this.#turn };
  }

  choose({ action }: TopFrogMove): void {
    this.wish((move) => move.action === action);
  }

  confirm(): void {
    this.#sealed = this.move;
    if (this.move) this.#now().table.act(this.move.action);
  }

  /** Give an answer to a question. One with a card to read is only picked at first. */
  answer(move: TopFrogMove): void {
    const { view, table } = this.#now();
    if (move === this.move || !view.question || !MANNERS[view.question.kind].confirm) return table.act(move.action);
    sound("tick");
    this.choose(move);
  }

  /** The ways to play a card with these bonus cards: one, or one for each direction. */
  ways(card: number | null, bonuses: number[]): TopFrogMove[] {
    const { moves } = this.#now();
    return moves.filter((move) => move.verb === "select" && move.card === card && same(move.bonuses, bonuses));
  }

  /** The chosen move in each direction, if its card can leap in several. */
  get directions(): TopFrogMove[] {
    const ways = this.move?.verb === "select" ? this.ways(this.move.card, this.move.bonuses) : [];
    return ways.length > 1 ? ways : [];
  }

  /** The chosen move with a bonus card added or taken away, if that is legal. */
  toggled(bonus: number): TopFrogMove | undefined {
    const move = this.move;
    if (move?.verb !== "select") return undefined;
    const bonuses = move.bonuses.includes(bonus) ? move.bonuses.filter((b) => b !== bonus) : [...move.bonuses, bonus];
    return this.ways(move.card, bonuses).find((way) => way.direction === move.direction);
  }

  /** What to tap next on the way to the suggested selection: "card 3", "discard 1", "frog", "east" or "confirm". */
  get nextTap(): string | null {
    const [goal, move] = [this.suggested, this.move];
    if (!goal) return null;
    if (goal === move) return "confirm";
    if (goal.verb === "spend" || goal.verb === "regain") return `discard ${goal.card}`;
    if (goal.verb !== "select") return goal.action;
    if (move?.verb !== "select" || move.card !== goal.card) return `card ${goal.card}`;
    if (move.direction !== goal.direction) return goal.direction;
    const odd = [...goal.bonuses, ...move.bonuses].find((b) => goal.bonuses.includes(b) !== move.bonuses.includes(b));
    return `card ${odd}`;
  }
}

/** The most that a hat would score on any stack. */
export function bestPoints(moves: TopFrogMove[], hat: number | null): number {
  return Math.max(...moves.flatMap((move) => (move.card === hat ? [move.points ?? 0] : [])));
}
