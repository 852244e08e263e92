/** Cards enlarged. */

import { phrase, YOU, type Words } from "../../i18n/language.svelte";
import type { TopFrogCatalogue, TopFrogSeat } from "../../protocol";
import { picture, type CloseUp } from "../../shared/enlarge.svelte";
import Details, { type CardRef } from "./Details.svelte";
import { COUPON, signed } from "./names";
import type { Scene } from "./types";

export const refs = (list: CardRef["list"], cards: number[]): CardRef[] => cards.map((card) => ({ list, card }));

export function cardsCloseUp(title: Words, catalogue: TopFrogCatalogue, cards: CardRef[]): CloseUp {
  return { title, picture: picture(Details, { catalogue, cards }), wide: true };
}

export function cardCloseUp(catalogue: TopFrogCatalogue, list: CardRef["list"], card: number): CloseUp {
  return cardsCloseUp((catalogue[list].at(card) ?? COUPON).label, catalogue, [{ list, card }]);
}

/** From the top down, with what each card scores if that isn't printed on it. The first stack ends with its lily pad. */
export function stackCards({ stacks, pad, score }: TopFrogSeat, number: number): CardRef[] {
  const { frogs, frog_points, hat, hat_points } = stacks[number];
  const scoring = (list: CardRef["list"], card: number | null, points?: number): CardRef[] =>
    card === null
      ? []
      : [
          {
            list,
            card,
            note: points === undefined ? undefined : phrase("top_frog_board-scores-here", { gain: signed(points) }),
          },
        ];
  return [
    ...scoring("hats", hat, hat_points),
    ...frogs.flatMap((frog, level) => scoring("frogs", frog, frog_points?.[level])).reverse(),
    ...scoring("pads", number ? null : pad, score.pad),
  ];
}

/** Those of the deck's first cards that are known here. */
export function topCards({ view, table }: Omit<Scene, "catalogue">): CardRef[] {
  return view.top.flatMap(({ card, seen_by }, place) => {
    const who = seen_by.map((seat) => (seat === view.seat && !table.replay ? YOU : table.seats[seat].name));
    return card === null
      ? []
      : [{ list: "frogs", card, note: phrase("top_frog_board-deck-card", { place: place + 1, who }) }];
  });
}
