/** The game on show, for what is drawn outside its board: close-ups, cards in flight, the rules and the coach's words. */

import { phrase } from "../../i18n/language.svelte";
import type { SeatInfo, TopFrogCatalogue } from "../../protocol";
import { coatOf, COATS } from "./art/colours";
import type { Scene } from "./types";

let shown: { catalogue: TopFrogCatalogue; seats: SeatInfo[] } | null = $state.raw(null);

/** Null where there is no board, as in the lobby. */
export const inPlay = () => shown;

/** Call it while a board starts. */
export function keepInPlay(scene: () => Scene): void {
  const catalogue = $derived(scene().catalogue);
  const seats = $derived(scene().table.seats);
  $effect.pre(() => {
    const mine = (latest = shown = { catalogue, seats });
    return () => void (latest === mine && (shown = null));
  });
}
/** A new board may start before the old one has gone. */
let latest: object | null = null;

export const hues = () => shown?.catalogue.hues;
export const coat = (colour: string) => coatOf(colour, hues());

export const colourName = (colour: string) => shown?.catalogue.colours[colour] ?? phrase(`card-colour-${colour}`);

/** Those of the frogs in play, or else ours. */
export const colours = () =>
  shown
    ? shown.catalogue.frogs.map(({ colour }) => colour).filter((name, at, all) => all.indexOf(name) === at)
    : Object.keys(COATS);
