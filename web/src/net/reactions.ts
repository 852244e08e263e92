/** The set phrases. Their protocol values are English, and each device shows them in its own language. */

import { phrase, type Words } from "../i18n/language.svelte";
import type { ReactionMessage } from "../protocol";

type Reaction = ReactionMessage["reaction"];

const KEYS: Record<Reaction, string> = {
  "Ribbit!": "ribbit",
  "Well hopped!": "table-reaction-well-hopped",
  "Oh no!": "table-reaction-oh-no",
  "Ha ha!": "table-reaction-ha-ha",
  "Hop to it!": "table-reaction-hop-to-it",
  "Good game!": "table-reaction-good-game",
};

/** One that only a newer server knows stays as it came. */
export function reactionWords(reaction: Reaction): Words {
  return reaction in KEYS ? phrase(KEYS[reaction]) : reaction;
}
