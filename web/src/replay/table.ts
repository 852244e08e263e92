/** What a board and its page need besides the position, made up from a record. */

import { say, sentences, t } from "../i18n/language.svelte";
import { FROGS, lastProfile } from "../lobby/profile";
import type { TableSide } from "../shared/board";
import { isolated } from "../shared/words";
import type { Player } from "./player.svelte";

/** Where the record has no frogs, this browser's player gets their own, and the rest follow as at a table. */
export function tableOf({ replay, seat, allCards, pace }: Player): Pick<TableSide, "seats" | "rules"> {
  const own = lastProfile();
  const spare = FROGS.filter((frog) => frog !== own.frog || !replay.names.includes(own.name));
  return {
    seats: replay.names.map((name, key) => ({
      key,
      name: isolated(name),
      frog: replay.frogs?.[key] ?? (name === own.name ? own.frog : (spare.shift() ?? own.frog)),
      bot: null,
      person: true,
      present: true,
      host: false,
      head_start_ms: 0,
      wins: 0,
      yours: key === seat && !allCards,
      reclaimable: false,
      stand_in: null,
      founder: false,
    })),
    rules: { reflexes: false, turn_seconds: 0, pace, spot_counter: true, hints: false, help_count: true },
  };
}

/** What has just happened, or how it all ended. */
export function caption({ replay: { result, names }, animator, atEnd }: Player): string {
  if (!atEnd || animator.playing) return say(animator.history.at(-1)?.text ?? "");
  if (!result) return t("replay-unfinished");
  const winners = result.standings.filter(({ won }) => won).map(({ seat }) => isolated(names[seat]));
  return sentences(t("replay-won", { winners }), result.reason);
}
