/** Players count the King's tongue themselves, so until the race is settled only the caller sees his number. */

import { phrase, type Words } from "../../i18n/language.svelte";
import type { KingToadView, Protocol } from "../../protocol";
import type { TableSide } from "../../shared/board";

export function mustCount(view: KingToadView, { rules }: TableSide): boolean {
  return view.phase === "race" && view.turn !== view.seat && !rules.help_count;
}

export function lineWhileCounting(told: unknown, { seat, seats }: Pick<TableSide, "seat" | "seats">): Words | null {
  const event = told as Protocol["king_toad_event"];
  if (event.type !== "called" || event.seat === seat) return null;
  return phrase("king_toad-called-in-secret", { name: seats[event.seat].name });
}
