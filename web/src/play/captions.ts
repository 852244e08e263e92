import type { LogLine } from "../animation/animator.svelte";
import { LOOKS } from "../games";
import type { TableSide } from "../shared/board";

/** The log as it is shown. Its newest line mustn't give away a number that this seat has to count. */
export function captioned(game: string, lines: LogLine[], table: Pick<TableSide, "seat" | "seats" | "rules">) {
  const newest = lines.at(-1);
  const text = newest && !table.rules.help_count && LOOKS[game].lineWhileCounting?.(newest.event, table);
  return text ? lines.with(-1, { ...newest, text }) : lines;
}
