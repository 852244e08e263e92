import { phrase } from "../../i18n/language.svelte";
import { picture, type CloseUp } from "../../shared/enlarge.svelte";
import Card from "./art/Card.svelte";

export function closeUp(face: string): CloseUp {
  return { title: phrase("king_toad-card-title", { face }), picture: picture(Card, { face }) };
}
