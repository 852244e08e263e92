/** The name and frog that this browser last used. */

import { recall, remember } from "../net/storage";
import type { SeatInfo } from "../protocol";

export type FrogColour = SeatInfo["frog"];
export const FROGS: FrogColour[] = ["green", "blue", "pink", "orange", "purple", "yellow", "red", "teal"];

export interface Profile {
  name: string;
  frog: FrogColour;
}

export function lastProfile(): Profile {
  return { name: recall("name")?.trim() ?? "", frog: FROGS.find((frog) => frog === recall("frog")) ?? "green" };
}

export function keepProfile({ name, frog }: Profile): void {
  remember("name", name.trim());
  remember("frog", frog);
}
