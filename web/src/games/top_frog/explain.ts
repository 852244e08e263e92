/** What a player can do, and why not, in words. The facts come from the view and the server's moves. */

import type { Printed, Question, TopFrogCatalogue, TopFrogMove, TopFrogSeat } from "../../protocol";
import { capitalised, counted, isolated, listed } from "../../shared/words";
import { COUPON, playName, signed } from "./names";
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
function prize({ view, catalogue }: OwnScene, space: number): string {
  const { card, gnats } = view.pond[space];
  const name = card === null ? "open water" : (catalogue.frogs.at(card)?.name ?? "a hat coupon");
  return gnats ? `${name} and ${counted(gnats, "gnat")}` : name;
}

function fit({ view, catalogue }: OwnScene, card: number | null, fits: number[]): string {
  if (card === catalogue.coupon) {
    if (!fits.length) return "You have no stack for a hat.";
    return `Your best hat: ${signed(Math.max(...view.hat_offers.flatMap((offer) => fits.map((stack) => offer[stack]))))}.`;
  }
  if (!fits.length) return "It fits none of your stacks.";
  return fits.length > 2
    ? "It fits any stack."
    : `It fits stack${fits[1] ? "s" : ""} ${listed(fits.map((n) => `${n + 1}`))}.`;
}

export function invitation(scene: OwnScene): string {
  const player = scene.view.seats[scene.seat];
  if (mayCatchHere(scene)) return `Catch ${prize(scene, player.space)}, or pick another card.`;
  if (holdsCatch(scene.catalogue, player)) return "Pick a card.";
  return scene.view.round === 1
    ? "Tap a frog to leap to it. Leaping wins you your Catch card for next round."
    : "Pick a card. A Leap or a Rest gets your Catch back.";
}

/** What a chosen move would do. */
export function preview(scene: OwnScene, move: TopFrogMove): string {
  const { view, catalogue, table, seat } = scene;
  const { space, discards } = view.seats[seat];
  const fits = fit(scene, move.points_at, move.fits);
  if (move.card === null) return `Stack ${catalogue.frogs[move.points_at ?? 0].name} this round. ${fits}`;
  const { name, kind } = catalogue.actions[move.card];
  if (move.verb === "spend") return `Pay a gnat, worth 1 point, to take ${name} back now?`;
  const play = playName(catalogue, move);
  if (kind === "rest") {
    const back = discards.length ? `take back ${counted(discards.length, "card")}` : "no cards to take back";
    return `${play}: ${back}. Company on your space earns gnats.`;
  }
  if (kind === "leap") {
    if (move.lands_on === null) return `${play} is blocked: you stay put and take nothing back.`;
    const where = `${move.whirlpool ? "by whirlpool " : ""}to ${prize(scene, move.lands_on)}`;
    const then = move.catches_on.length ? `, and catch${move.catches_on.includes(move.lands_on) ? " it" : ""}` : "";
    return `${play} ${where}${then}. ${fits}`;
  }
  if (!catchesHere(view.seats[seat], move))
    return move.catches_on.length ? `${play}: you pick where to catch after the leaps.` : `Play ${play}?`;
  const rivals = view.seats.flatMap((other, number) =>
    number !== seat && other.space === space && holdsCatch(catalogue, other) ? [table.seats[number].name] : [],
  );
  const risk = rivals.length ? `, unless ${rivals.length > 1 ? "a rival here" : rivals[0]} tries too` : "";
  return `${play}: take ${prize(scene, space)}${risk}. ${fits}`;
}

export function questionText({ catalogue, table }: OwnScene, { asks, kind, rival, frog }: Question): string {
  if (frog !== null) return `${asks} You ${rival === null ? "move" : "get"} ${catalogue.frogs[frog].name}.`;
  const name = rival === null ? "" : isolated(table.seats[rival].name);
  const question = asks.replace(/\bthe(m|ir)\b/, (word) => (word === "them" ? name : `${name}'s`));
  return kind === "space" ? `${question} Tap a space.` : question;
}

/** What a picked answer would do. */
export function answerPreview(scene: OwnScene, { source, rival }: Question, move: TopFrogMove): string {
  const gnats = move.verb === "space" ? scene.view.pond[move.card ?? 0].gnats : 0;
  const does = `${source}: ${move.note}${gnats ? ` with ${counted(gnats, "gnat")}` : ""}.`;
  // A frog that is swapped for, or that a rival is pushed to, isn't stacked in the usual way.
  const isStacked = move.points_at !== null && (rival === null || move.fits.length > 0);
  return isStacked ? `${does} ${fit(scene, move.points_at, move.fits)}` : does;
}

/** Why an action card can't be played just now. */
export function whyNotCard({ view, catalogue, seat, moves }: OwnScene, card: number, discarded: boolean): string {
  const { name, kind, bonus } = catalogue.actions[card];
  if (!moves.length) return view.phase === "select" ? "Your choice is in." : "Wait for the next round.";
  if (view.phase === "regain") return `Pick a discarded ${view.regains[0].kind === "rest" ? "Rest" : "Catch"} card.`;
  if (view.question) return `First answer ${view.question.source}: ${view.question.asks}`;
  const action = kind === "any" ? "an action" : `a ${capitalised(kind)}`;
  if (!discarded) return `${name} is a bonus card: pick ${action} first, then add it.`;
  const remedy = bonus ? "Rest" : kind === "rest" ? "Leap" : kind === "catch" ? "Leap or Rest" : "Rest";
  const gnat = view.seats[seat].spent ? "You have spent this round's gnat." : "You have no gnat to buy it with.";
  return `${name} is in your discard pile. ${remedy} to get it back. ${gnat}`;
}
