import { sound } from "../sound/sound";
import { find, type Spot } from "../animation/travel";
import { settings } from "./settings.svelte";

/** A card that can't be played shakes its head. The words that say why are the sound's visible twin. */
export function shakeHead(card: Spot): void {
  sound("wrong");
  if (!settings.still) find(card)?.animate({ rotate: ["0deg", "-7deg", "6deg", "-4deg", "0deg"] }, 350);
}
