/** What a player can do, and why not, in words. The facts come from the view and the server's moves. */

import { phrase, sentences, type Words } from "../../i18n/language.svelte";
import type { Printed, Question, TopFrogCatalogue, TopFrogMove, TopFrogSeat } from "../../protocol";
import { COUPON, labelOf, playName, signed } from "./names";
import { asked, rivalName } from "./questions";
import type { OwnScene, Scene } from "./types";

const isCatch = ({ actions }: TopFrogCatalogue, card: number) => actions[card].kind === "catch" && !actions[card].bonus;

export const holdsCatch = (catalogue: TopFrogCatalogue, { hand }: TopFrogSeat) =>
  hand.some((card) => isCatch(catalogue, card));

const catchesHere = ({ space }: TopFrogSeat, { direction, catches_on }: TopFrogMove) =>
  !direction && catches_on.length === 1 && catches_on[0] === space;

const mayCatchHere = ({ view, seat, moves }: OwnScene) => moves.some((move) => catchesHere(view.seats[seat], move));

/** The space that a selection is about: where a leap lands, or where a Catch is made. */
export function target({ view }: Pick<Scene, "view">, move: TopFrogMove | undefined): number | null {
  if (move?.verb !== "select" || view.seat === null) return null;
  return move.direction ? move.lands_on : catchesHere(view.seats[view.seat], move) ? move.catches_on[0] : null;
}

/** A frog or coupon, and the purple cards that its power names. */
export function withNamed(catalogue: TopFrogCatalogue, card: number | null): Printed[] {
  if (card === null) return [];
  const face = catalogue.frogs.at(card) ?? COUPON;
  const names = face.pictogram.flat().flatMap(({ symbol, text }) => (symbol === "card" ? [text] : []));
  return [face, ...catalogue.actions.filter(({ name }) => names.includes(name))];
}

/** The cards to read before a move: the purple ones that it plays, and the one that it aims at. */
export function toRead(scene: OwnScene, move: TopFrogMove | undefined): Printed[] {
  const { view, catalogue, seat } = scene;
  const player = view.seats[seat];
  if (!move) return mayCatchHere(scene) ? withNamed(catalogue, view.pond[player.space].card) : [];
  if (move.card === null) return withNamed(catalogue, move.points_at);
  const played = [move.card, ...move.bonuses].map((card) => catalogue.actions[card]).filter(({ purple }) => purple);
  const space = target(scene, move);
  const aimedAt = withNamed(catalogue, space === null ? null : view.pond[space].card);
  return played.length ? [...played, ...aimedAt.slice(0, 1)] : aimedAt;
}

/** A space's card with its gnats. */
function prize({ view, catalogue }: OwnScene, space: number): Words {
  const { card, gnats } = view.pond[space];
  const name =
    card === null
      ? phrase("top_frog_board-prize-water")
      : (catalogue.frogs.at(card)?.label ?? phrase("top_frog_board-prize-coupon"));
  return gnats ? phrase("top_frog_board-prize-with-gnats", { card: name, gnats }) : name;
}

/** Which of the player's stacks could take the card that a move is about. */
function fit({ view, catalogue }: OwnScene, { points_at, fits }: TopFrogMove): Words {
  if (points_at !== catalogue.coupon) return phrase("top_frog_board-fits", { stacks: fits.map((stack) => stack + 1) });
  if (!fits.length) return phrase("top_frog_board-fits-no-hat");
  const best = Math.max(...view.hat_offers.flatMap((offer) => fits.map((stack) => offer[stack])));
  return phrase("top_frog_board-fits-hat", { gain: signed(best) });
}

export function invitation(scene: OwnScene): Words {
  const player = scene.view.seats[scene.seat];
  if (mayCatchHere(scene)) return phrase("top_frog_board-invite-catch", { prize: prize(scene, player.space) });
  if (holdsCatch(scene.catalogue, player)) return phrase("top_frog_board-invite");
  return phrase(scene.view.round === 1 ? "top_frog_board-invite-first-leap" : "top_frog_board-invite-without-catch");
}

/** What a chosen move would do. */
export function preview(scene: OwnScene, move: TopFrogMove): Words {
  const { view, catalogue, table, seat } = scene;
  const { space, discards } = view.seats[seat];
  const { card, lands_on, catches_on, whirlpool } = move;
  const fits = fit(scene, move);
  if (card === null)
    return sentences(phrase("top_frog_board-preview-frog", { name: catalogue.frogs[move.points_at ?? 0].label }), fits);
  const { label, kind } = catalogue.actions[card];
  if (move.verb === "spend") return phrase("top_frog_board-preview-spend", { name: label });
  const play = playName(catalogue, move);
  if (kind === "rest") return phrase("top_frog_board-preview-rest", { play, cards: discards.length });
  if (kind === "leap") {
    if (lands_on === null) return phrase("top_frog_board-preview-blocked", { play });
    const then = catches_on.includes(lands_on) ? "there" : catches_on.length ? "elsewhere" : "no";
    return sentences(
      phrase("top_frog_board-preview-leap", { play, whirlpool, prize: prize(scene, lands_on), catch: then }),
      fits,
    );
  }
  if (!catchesHere(view.seats[seat], move))
    return phrase(catches_on.length ? "top_frog_board-preview-far-catch" : "top_frog_board-preview-other", { play });
  const rivals = view.seats.flatMap((other, number) =>
    number !== seat && other.space === space && holdsCatch(catalogue, other) ? [table.seats[number].name] : [],
  );
  return sentences(phrase("top_frog_board-preview-catch", { play, prize: prize(scene, space), rivals }), fits);
}

export function questionText(scene: OwnScene, question: Question): Words {
  const { kind, rival, frog } = question;
  const asks = asked(scene, rivalName(scene, question));
  if (frog === null) return kind === "space" ? sentences(asks, phrase("top_frog_board-tap-space")) : asks;
  return sentences(
    asks,
    phrase(rival === null ? "top_frog_board-you-move" : "top_frog_board-you-get", {
      name: scene.catalogue.frogs[frog].label,
    }),
  );
}

/** What a picked answer would do. */
export function answerPreview(scene: OwnScene, { source, rival }: Question, move: TopFrogMove): Words {
  const gnats = move.verb === "space" ? scene.view.pond[move.card ?? 0].gnats : 0;
  const does = phrase("top_frog_board-answer-preview", {
    source: labelOf(scene.catalogue, source),
    answer: move.note,
    gnats,
  });
  // A frog that is swapped for, or that a rival is pushed to, isn't stacked in the usual way.
  const isStacked = move.points_at !== null && (rival === null || move.fits.length > 0);
  return isStacked ? sentences(does, fit(scene, move)) : does;
}

/** Why an action card can't be played just now. */
export function whyNotCard(scene: OwnScene, card: number, discarded: boolean): Words {
  const { view, catalogue, seat, moves } = scene;
  const { label: name, kind, bonus } = catalogue.actions[card];
  if (!moves.length) return phrase(view.phase === "select" ? "top_frog_board-why-chosen" : "top_frog_board-why-wait");
  if (view.phase === "regain") return phrase("top_frog_board-why-regain", { kind: view.regains[0].kind });
  if (view.question)
    return phrase("top_frog_board-why-question", {
      source: labelOf(catalogue, view.question.source),
      question: asked(scene),
    });
  if (!discarded) return phrase("top_frog_board-why-bonus", { name, kind });
  const remedy = bonus ? "rest" : kind === "rest" ? "leap" : kind === "catch" ? "either" : "rest";
  return sentences(
    phrase("top_frog_board-why-discarded", { name, remedy }),
    phrase(view.seats[seat].spent ? "top_frog_board-why-spent" : "top_frog_board-why-no-gnat"),
  );
}
