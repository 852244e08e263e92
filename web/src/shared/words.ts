import type { SeatInfo, TableMessage } from "../protocol";

export function counted(number: number, noun: string, plural = `${noun}s`): string {
  return `${number} ${Math.abs(number) === 1 ? noun : plural}`;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export const unisolated = (name: string) => name.replace(/[\u2068\u2069]/g, "");

/** A name for use in a sentence. One that reads from right to left is marked off, or it would reorder the rest. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${unisolated(name)}\u2069` : name;
}

export function listed(names: string[]): string {
  const items = names.map(isolated);
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What is worth saying of a seat beside its name. */
export function standing({ name, bot, present, host, stand_in }: SeatInfo): string {
  if (present && stand_in && stand_in !== name) return `played by ${stand_in}`;
  return bot ? `${bot} bot` : !present ? "away" : host ? "host" : "";
}

/** `otherwise` names a host who has no seat. */
export function hostName({ seats }: TableMessage, otherwise = "the host"): string {
  return seats.find(({ host }) => host)?.name ?? otherwise;
}
