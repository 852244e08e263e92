import { picture, type CloseUp } from "../../shared/enlarge.svelte";
import Card from "./art/Card.svelte";
import { spoken } from "./art/cards";
import Sheet from "./Sheet.svelte";

export function closeUp(card: string): CloseUp {
  return { title: spoken(card).replace(/^./, (first) => first.toUpperCase()), picture: picture(Card, { card }) };
}

/** Groups of cards, under their headings. */
export function spreadOut(title: string, groups: Record<string, string[]>): CloseUp {
  return { title, wide: true, picture: picture(Sheet, { groups }) };
}
