/** What things are called, for labels and captions. */

import { phrase, type Words } from "../../i18n/language.svelte";
import type { Play, Printed, Stack, TopFrogCatalogue, TopFrogSeat } from "../../protocol";

export const COUPON: Printed = {
  name: "Hat coupon",
  label: phrase("top_frog_board-coupon"),
  text: phrase("top_frog_board-coupon-text"),
  pictogram: [[{ symbol: "words", text: "+" }, { symbol: "hat" }]],
  credit: "",
};

export const minus = (points: number) => `${points}`.replace("-", "−");
export const signed = (points: number) => (points < 0 ? `−${-points}` : `+${points}`);

/** A code from the protocol, as a part of a key. */
export const slug = (code: string) => code.replace(/\W+/g, "-");

/** The name to show for the frog or purple card that an event, a question or a sign names. */
export function labelOf({ frogs, actions }: TopFrogCatalogue, name: string): Words {
  return [...frogs, ...actions].find((face) => face.name === name)?.label ?? name;
}

export function frogName(catalogue: TopFrogCatalogue, card: number): Words {
  if (card === catalogue.coupon) return COUPON.label;
  const { label, colour, weights } = catalogue.frogs[card];
  return phrase("top_frog_board-frog", { name: label, colour: catalogue.colours[colour], weights });
}

/** The first held frog, and any second. */
export const heldFrogs = ({ held, also_held }: TopFrogSeat) => [held, also_held].filter((card) => card !== null);
/** The actions that play them. */
export const FROG_ACTIONS = ["frog", "second frog"];

/** Cards that are played together. */
export const together = (cards: Words[]) =>
  cards.reduce((play, bonus) => phrase("top_frog-play-with-bonus", { play, bonus }));

export function playName({ actions }: TopFrogCatalogue, { card, direction, bonuses }: Omit<Play, "action">): Words {
  if (card === null) return phrase("top_frog_board-played-held-frog");
  const { label, directions } = actions[card];
  const first = directions.length > 1 ? phrase("top_frog-play-towards", { card: label, direction }) : label;
  return together([first, ...bonuses.map((bonus) => actions[bonus].label)]);
}

export function stackName(catalogue: TopFrogCatalogue, { frogs, hat, hat_points }: Stack, number: number): Words {
  const cards = frogs.map((card) => frogName(catalogue, card));
  if (hat !== null)
    cards.push(phrase("top_frog_board-worn-hat", { hat: catalogue.hats[hat].label, gain: signed(hat_points) }));
  return phrase("top_frog_board-stack-contents", { stack: number + 1, cards });
}

export const cardNames = ({ actions }: TopFrogCatalogue, cards: number[]) => cards.map((card) => actions[card].label);

/** A frog's weights as its badge shows them. A long list is cut to its ends. */
export const weightTag = (weights: number[]) =>
  weights.length > 2 ? `${weights[0]}…${weights.at(-1)}` : weights.join("/");
