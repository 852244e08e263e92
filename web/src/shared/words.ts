import { named, say, t } from "../i18n/language.svelte";
import type { About, SeatInfo, TableMessage } from "../protocol";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export const unisolated = (name: string) => name.replace(/[\u2068\u2069]/g, "");

/** A name for use in a sentence. One that reads from right to left is marked off, or it would reorder the rest. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${unisolated(name)}\u2069` : name;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Words a game's title. Like `t`, this and the next two are for markup or `$derived`. */
export function gameTitle({ name, title }: About): string {
  return say(named(`${name}-title`, title));
}

/** A bot's level as something to choose. A host's own bot keeps its name. */
export function levelName(level: string): string {
  return t("page-choose-level", { level: named(`page-level-${level}`, level) });
}

/** What is worth saying of a seat beside its name. */
export function standing({ name, bot, present, host, stand_in }: SeatInfo): string {
  if (present && stand_in && stand_in !== name) return t("page-played-by", { name: stand_in });
  if (bot) return t("page-level-bot", { level: named(`page-level-${bot}`, bot) });
  return !present ? t("page-away") : host ? t("page-host") : "";
}

/** A host who has no seat has no name. */
export function hostName({ seats }: TableMessage): string | undefined {
  return seats.find(({ host }) => host)?.name;
}
