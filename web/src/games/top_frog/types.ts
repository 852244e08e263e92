import type { Play, Protocol, TopFrogCatalogue, TopFrogMove, TopFrogView } from "../../protocol";
import type { BoardProps } from "../../shared/board";

export type Props = BoardProps<TopFrogView, Protocol["top_frog_event"], TopFrogMove, TopFrogCatalogue>;

/** A card, by its place in one of the catalogue's lists. The frogs' list ends with the coupon. */
export interface CardRef {
  list: "frogs" | "hats" | "pads" | "actions";
  card: number;
}

export function frogName(catalogue: TopFrogCatalogue, card: number): string {
  if (card === catalogue.coupon) return "Hat coupon";
  const { name, colour, weights } = catalogue.frogs[card];
  return `${name}, ${colour}, weight ${weights.join(" or ")}`;
}

export function playName({ actions }: TopFrogCatalogue, play: Omit<Play, "action">): string {
  if (play.card === null) return "The held frog";
  const { name, directions } = actions[play.card];
  const first = directions.length > 1 ? `${name} ${play.direction}` : name;
  return [first, ...play.bonuses.map((bonus) => actions[bonus].name)].join(" + ");
}

export function spaceName({ columns }: TopFrogCatalogue, space: number): string {
  return `${"ABCD"[space % columns]}${Math.floor(space / columns) + 1}`;
}
