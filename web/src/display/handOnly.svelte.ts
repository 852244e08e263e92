/** Whether this device shows just its hand. It is chosen for each table, since a player may be far from its screen. */

import { recall, remember } from "../net/storage";
import type { TableMessage } from "../protocol";

let choice = $state(recall("shows"));

export const handOnly = {
  isOn: ({ code, screens }: TableMessage) => screens > 0 && choice === `${code} hand`,
  isChosen: ({ code }: TableMessage) => choice?.startsWith(code) ?? false,
  choose: ({ code }: TableMessage, on: boolean) => remember("shows", (choice = `${code} ${on ? "hand" : "table"}`)),
};
