/** Asking for a seat, which several parts of the page lead to. */

import { onDevice } from "../net/transport";
import type { SeatInfo, TableMessage } from "../protocol";

/** `open` shows the dialog, with the seat whose key is `key` chosen, or else the first. */
export const asking = $state({ open: false, key: 0 });

export function askFor(key = 0): void {
  Object.assign(asking, { open: true, key });
}

/** The seats worth offering. In the lobby a newcomer simply sits down, so a bot's own seat isn't among them there. */
export function seatsToAskFor({ seats, you_removed, host_present, in_lobby }: TableMessage): SeatInfo[] {
  if (you_removed || onDevice) return [];
  const botsToo = host_present && !in_lobby && !seats.some(({ yours, reclaimable }) => yours || reclaimable);
  return seats.filter(({ present, reclaimable, person }) => !present && !reclaimable && (person || botsToo));
}
