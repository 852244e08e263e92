/** Cards enlarged. */

import type { Stack, TopFrogCatalogue } from "../../protocol";
import { picture, type CloseUp } from "../../shared/enlarge.svelte";
import Details, { type CardRef } from "./Details.svelte";
import { COUPON } from "./names";

export const refs = (list: CardRef["list"], cards: number[]): CardRef[] => cards.map((card) => ({ list, card }));

export function cardsCloseUp(title: string, catalogue: TopFrogCatalogue, cards: CardRef[]): CloseUp {
  return { title, picture: picture(Details, { catalogue, cards }), wide: true };
}

export function cardCloseUp(catalogue: TopFrogCatalogue, list: CardRef["list"], card: number): CloseUp {
  return cardsCloseUp((catalogue[list].at(card) ?? COUPON).name, catalogue, [{ list, card }]);
}

/** From the top down, ending with the lily pad if one is given. */
export function stackCards({ frogs, hat }: Stack, pad: number | null): CardRef[] {
  const maybe = (card: number | null) => (card === null ? [] : [card]);
  return [...refs("hats", maybe(hat)), ...refs("frogs", frogs.toReversed()), ...refs("pads", maybe(pad))];
}
