/** How each kind of question is put to its player, and told to the others. */

import type { Printed, Question, TopFrogMove } from "../../protocol";
import { capitalised, isolated } from "../../shared/words";
import type { Scene } from "./types";

interface Manner {
  /** What the others are told that the player is choosing. `rival` is the name of one who is chosen already. */
  choosing: (rival: string | null) => string;
  /** The answers are laid out in the hand's place, since the board has them too small or not at all. */
  laidOut?: true;
  /** An answer has a card to read, so the first tap only picks it. This is what the button that gives it says. */
  confirm?: string;
}

export const MANNERS: Record<Question["kind"], Manner> = {
  yes: { choosing: () => "whether to use a card" },
  option: { choosing: () => "what to do", laidOut: true },
  seat: { choosing: () => "a rival", laidOut: true },
  space: { choosing: (rival) => (rival ? `where to push ${rival}` : "a space"), confirm: "There" },
  stack: { choosing: () => "one of their own stacks" },
  "their stack": { choosing: (rival) => `one of ${rival}'s frogs`, laidOut: true, confirm: "Take it" },
  river: { choosing: () => "a frog from the river", laidOut: true, confirm: "Take it" },
  top: { choosing: () => "one of the deck's top cards", laidOut: true, confirm: "Take it" },
  regain: { choosing: () => "a card to take back" },
};

export const answerFor = (moves: TopFrogMove[], kind: Question["kind"], number: number) =>
  moves.find((move) => move.verb === kind && move.card === number);

/** The answer that a pointer is over, for one button that spans several things marked `data-answer`. */
export function answerUnder({ detail, x, y }: MouseEvent, moves: TopFrogMove[]): TopFrogMove | undefined {
  const under = detail ? document.elementsFromPoint(x, y).map((part) => part.getAttribute("data-answer")) : [];
  return moves.find(({ action }) => under.includes(action));
}

/** The card that asks, with the part of its text that does. */
export const asker = ({ source, effect }: Question): Pick<Printed, "name" | "text"> => ({
  name: source,
  text: `${capitalised(effect)}.`,
});

export function choosing({ table }: Pick<Scene, "table">, { kind, rival }: Question): string {
  return `choosing ${MANNERS[kind].choosing(rival === null ? null : isolated(table.seats[rival].name))}`;
}
