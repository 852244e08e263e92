/** Moves and chances, as the coach says them. */

import { LOOKS } from "../games";
import { language, t, type Words } from "../i18n/language.svelte";

/** Undefined where the game has no words for it. */
export function moveWords(game: string, action: string): Words | undefined {
  const [pattern, word] = LOOKS[game].moveNames?.find(([pattern]) => pattern.test(action)) ?? [];
  return word?.(...(pattern?.exec(action)?.slice(1) ?? []));
}

/** In words, or else in the notation, which is English. */
export function moveName(game: string, action: string): string {
  return t("coach-move", { move: moveWords(game, action) ?? action });
}

export function percent(chance: number): string {
  return chance.toLocaleString(language.code, { style: "percent" });
}
