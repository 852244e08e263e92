import { phrase, type Words } from "../../i18n/language.svelte";
import { picture, type CloseUp } from "../../shared/enlarge.svelte";
import Card from "./art/Card.svelte";
import { spoken } from "./art/cards";
import Sheet from "./Sheet.svelte";

export interface Group {
  heading: Words;
  cards: string[];
}

export function closeUp(card: string): CloseUp {
  return { title: phrase("toad-card-title", { card: spoken(card) }), picture: picture(Card, { card }) };
}

/** Groups of cards, under their headings. */
export function spreadOut(title: Words, groups: Group[]): CloseUp {
  return { title, wide: true, picture: picture(Sheet, { groups }) };
}
