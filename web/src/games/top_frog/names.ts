/** What things are called, for labels and captions. */

import type { Play, Printed, Stack, TopFrogCatalogue, TopFrogSeat } from "../../protocol";
import { listed } from "../../shared/words";

export const COUPON: Printed = {
  name: "Hat coupon",
  text: "Catch it to cap one of your stacks with a hat of your choice.",
  pictogram: [[{ symbol: "words", text: "+" }, { symbol: "hat" }]],
  credit: "",
};

export const minus = (points: number) => `${points}`.replace("-", "−");
export const signed = (points: number) => (points < 0 ? `−${-points}` : `+${points}`);

export function frogName(catalogue: TopFrogCatalogue, card: number): string {
  if (card === catalogue.coupon) return COUPON.name;
  const { name, colour, weights } = catalogue.frogs[card];
  return `${name}, ${colour}, weight ${weights.join(" or ")}`;
}

/** The first held frog, and any second. */
export const heldFrogs = ({ held, also_held }: TopFrogSeat) => [held, also_held].filter((card) => card !== null);
/** The actions that play them. */
export const FROG_ACTIONS = ["frog", "second frog"];

export function playName({ actions }: TopFrogCatalogue, play: Omit<Play, "action">): string {
  if (play.card === null) return "The held frog";
  const { name, directions } = actions[play.card];
  const first = directions.length > 1 ? `${name} ${play.direction}` : name;
  return [first, ...play.bonuses.map((bonus) => actions[bonus].name)].join(" + ");
}

export function stackName(catalogue: TopFrogCatalogue, { frogs, hat, hat_points }: Stack, number: number): string {
  const contents = frogs.map((card) => frogName(catalogue, card));
  if (hat !== null) contents.push(`the ${catalogue.hats[hat].name} hat, ${signed(hat_points)}`);
  return `Stack ${number + 1}${number ? "" : ", on the lily pad"}: ${contents.join("; ") || "empty"}`;
}

export function cardNames({ actions }: TopFrogCatalogue, cards: number[]): string {
  return listed(cards.map((card) => actions[card].name)) || "none";
}

/** A frog's weights as its badge shows them. A long list is cut to its ends. */
export const weightTag = (weights: number[]) =>
  weights.length > 2 ? `${weights[0]}…${weights.at(-1)}` : weights.join("/");
