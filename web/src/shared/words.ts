import type { SeatInfo, TableMessage } from "../protocol";

export function counted(number: number, noun: string, plural = `${noun}s`): string {
  return `${number} ${Math.abs(number) === 1 ? noun : plural}`;
}

export function listed(items: string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What is worth saying of a seat beside its name. */
export function standing({ bot, present, host }: SeatInfo): string {
  return bot ? `${bot} bot` : !present ? "away" : host ? "host" : "";
}

/** `otherwise` names a host who has no seat. */
export function hostName({ seats }: TableMessage, otherwise = "the host"): string {
  return seats.find(({ host }) => host)?.name ?? otherwise;
}
