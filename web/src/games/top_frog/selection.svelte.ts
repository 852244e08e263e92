import type { TopFrogMove } from "../../protocol";

const same = (a: number[], b: number[]) => a.length === b.length && a.every((card) => b.includes(card));

/** The move that a player is putting together. It is always one of the server's legal moves. */
export class Selection {
  #moves: () => TopFrogMove[];
  #chosen: { action: string; round: number } | null = $state(null);
  #round: () => number;

  /** A choice outlives a gnat spend, so that confirming it again is one tap, but not its round. */
  constructor(moves: () => TopFrogMove[], round: () => number) {
    this.#moves = moves;
    this.#round = round;
  }

  get move(): TopFrogMove | undefined {
    const chosen = this.#chosen;
    return chosen?.round === this.#round() ? this.#moves().find((move) => move.action === chosen.action) : undefined;
  }

  choose(move: TopFrogMove): void {
    this.#chosen = { action: move.action, round: this.#round() };
  }

  /** The ways to play a card with these bonus cards: one, or one for each direction. */
  ways(card: number | null, bonuses: number[]): TopFrogMove[] {
    return this.#moves().filter((move) => move.verb === "select" && move.card === card && same(move.bonuses, bonuses));
  }

  /** The chosen move with a bonus card added or taken away, if that is legal. */
  toggled(bonus: number): TopFrogMove | undefined {
    const move = this.move;
    if (move?.verb !== "select") return undefined;
    const bonuses = move.bonuses.includes(bonus) ? move.bonuses.filter((b) => b !== bonus) : [...move.bonuses, bonus];
    return this.ways(move.card, bonuses).find((way) => way.direction === move.direction);
  }
}
