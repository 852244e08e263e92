/** Moves and chances, as the coach says them. */

import { LOOKS } from "../games";
import { say } from "../i18n/language.svelte";
import { capitalised } from "../shared/words";

export function moveName(game: string, action: string): string {
  const [pattern, word] = LOOKS[game].moveNames?.find(([pattern]) => pattern.test(action)) ?? [];
  return capitalised(say(word?.(...(pattern?.exec(action)?.slice(1) ?? [])) ?? action));
}

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}
