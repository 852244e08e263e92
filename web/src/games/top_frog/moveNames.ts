/** Plain names for the actions, which hints and reviews know only by their notation. */

import type { MoveNames } from "..";
import { phrase, type Words } from "../../i18n/language.svelte";
import { DIRECTIONS } from "./geometry";
import { inPlay } from "./inPlay.svelte";
import { together } from "./names";

const title = (name: string) => name.replace(/(^|\s)\S/g, (first) => first.toUpperCase());
const faceOf = (list: "pads" | "hats" | "actions", written: string) =>
  inPlay()?.catalogue[list].find(({ name }) => name.toLowerCase() === written);
const label = (list: "pads" | "hats" | "actions", written: string) => faceOf(list, written)?.label ?? title(written);

/** An action card, and the direction of one that has several. */
function selection(written: string): Words {
  const direction = DIRECTIONS.find((way) => written.endsWith(` ${way}`));
  if (!direction || faceOf("actions", written)) return label("actions", written);
  return phrase("top_frog-play-towards", {
    card: label("actions", written.slice(0, -direction.length - 1)),
    direction,
  });
}

function withBonuses(card: string, bonuses: string): Words {
  const added = bonuses.split(" + ").map((bonus) => label("actions", bonus));
  return phrase("top_frog_board-move-with", { play: selection(card), bonuses: together(added) });
}

const player = (seat: number) =>
  inPlay()?.seats.at(seat)?.name ?? phrase("top_frog_board-player", { number: seat + 1 });

export const moveNames: MoveNames = [
  [/^pad (.+)$/, (pad) => phrase("top_frog_board-move-keep", { name: label("pads", pad) })],
  [/^(spend|regain) (.+)$/, (verb, card) => phrase(`top_frog_board-move-${verb}`, { name: label("actions", card) })],
  [/^(place|slide|stack) (\d)$/, (verb, stack) => phrase(`top_frog_board-move-${verb}`, { stack: +stack })],
  [
    /^hat (.+) on (\d)$/,
    (hat, stack) => phrase("top_frog_board-move-hat", { name: label("hats", hat), stack: +stack }),
  ],
  [/^(.+?) \+ (.+)$/, withBonuses],
  [/^(frog|yes|no|hold|release)$/, (verb) => phrase(`top_frog_board-move-${verb}`)],
  [/^second frog$/, () => phrase("top_frog_board-move-second-frog")],
  [/^(option|river|top) (\d)$/, (verb, place) => phrase(`top_frog_board-move-${verb}`, { place: +place })],
  [/^seat (\d)$/, (seat) => phrase("top_frog_board-move-seat", { name: player(+seat) })],
  [/^space (.+)$/, (space) => phrase("top_frog_board-move-space", { space: space.toUpperCase() })],
  [/^their stack (\d)$/, (stack) => phrase("top_frog_board-move-their-stack", { stack: +stack })],
  [/^(.+)$/, selection],
];
