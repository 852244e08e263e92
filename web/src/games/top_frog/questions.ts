/** How each kind of question is put to its player, and told to the others. */

import { phrase, type Words } from "../../i18n/language.svelte";
import type { Printed, Question, TopFrogMove } from "../../protocol";
import { labelOf, slug } from "./names";
import type { Scene } from "./types";

interface Manner {
  /** The answers are laid out in the hand's place, since the board has them too small or not at all. */
  laidOut?: true;
  /** An answer has a card to read, so the first tap only picks it. This is what the button that gives it says. */
  confirm?: Words;
}

const OF_CARDS: Manner = { laidOut: true, confirm: phrase("top_frog_board-confirm-card") };

export const MANNERS: Record<Question["kind"], Manner> = {
  yes: {},
  option: { laidOut: true },
  seat: { laidOut: true },
  space: { confirm: phrase("top_frog_board-confirm-space") },
  stack: {},
  "their stack": OF_CARDS,
  river: OF_CARDS,
  top: OF_CARDS,
  regain: {},
};

export const answerFor = (moves: TopFrogMove[], kind: Question["kind"], number: number) =>
  moves.find((move) => move.verb === kind && move.card === number);

/** The answer that a pointer is over, for one button that spans several things marked `data-answer`. */
export function answerUnder({ detail, x, y }: MouseEvent, moves: TopFrogMove[]): TopFrogMove | undefined {
  const under = detail ? document.elementsFromPoint(x, y).map((part) => part.getAttribute("data-answer")) : [];
  return moves.find(({ action }) => under.includes(action));
}

/** While there is a question, the first pending task is the effect that asks it. */
const asking = ({ view, catalogue }: Scene) => catalogue.questions[`${view.pending[0].effect}`];

/** The question itself. Without a name for the `rival`, it says "them". */
export function asked(scene: Scene, rival?: string): Words {
  return phrase(`top_frog-ask-${asking(scene).asks[scene.view.pending[0].answers.length]}`, { rival });
}

export const rivalName = ({ table }: Scene, { rival }: Question) =>
  rival === null ? undefined : table.seats[rival].name;

/** The card that asks, with the part of its text that does. */
export const asker = (scene: Scene, { source }: Question): Pick<Printed, "label" | "text"> => ({
  label: labelOf(scene.catalogue, source),
  text: phrase("top_frog_board-effect", { effect: asking(scene).effect }),
});

/** What the others are told. */
export function choosing(scene: Scene, question: Question): Words {
  const name = scene.table.seats[question.seat].name;
  return phrase(`top_frog_board-choosing-${slug(question.kind)}`, { name, rival: rivalName(scene, question) });
}
