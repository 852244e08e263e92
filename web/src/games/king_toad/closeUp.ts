import { picture, type CloseUp } from "../../shared/enlarge.svelte";
import Card from "./art/Card.svelte";

export function closeUp(face: string): CloseUp {
  return { title: face === "K" ? "King Toad" : `Number ${face}`, picture: picture(Card, { face }) };
}
