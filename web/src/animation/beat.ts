/** What a board uses to act out events. */

import { getContext, onDestroy } from "svelte";
import type { Animator } from "./animator.svelte";
import type { Flight, Spot } from "./travel";

/** Times are for the normal pace. They shrink to nothing under reduced motion, after a tap, or when far behind. */
export interface Beat<View, Event = unknown> {
  /** The view on show. It is the one from before the message, until `show` changes it. */
  readonly view: View;
  /** The view after all the message's events. It is shown in the end, whatever the board does. */
  readonly next: View;
  /** All the message's events. */
  readonly events: Event[];
  /** Show an interim view: one given, or a copy of `view` as `change` leaves it. It settles once that is drawn. */
  show(change: View | ((draft: View) => View | void)): Promise<void>;
  wait(ms: number): Promise<void>;
  /** What is now at `to` comes from where `from` was before the last `show`. */
  arrive(from: Spot, to: Spot, flight?: Flight): Promise<void>;
  /** A picture flies from one spot to another, and is gone. */
  fly(from: Spot, to: Spot, flight?: Flight): Promise<void>;
  /** A time as it is scaled just now. */
  ms(ms: number): number;
  /** The same for time to read something, which reduced motion doesn't take away. */
  readingMs(ms: number): number;
}

export interface Actor<View, Event> {
  play(event: Event, beat: Beat<View, Event>): Promise<void> | void;
  /** Called as each message's own view is shown: the time to drop interim state. */
  done?(): void;
}

export const ANIMATOR = Symbol();

/** Have each event played in turn. Call it while a board starts. */
export function playEvents<View, Event>(play: Actor<View, Event>["play"], done?: () => void): void {
  const animator = getContext<Animator>(ANIMATOR);
  const actor = (animator.actor = { play, done } as Actor<unknown, unknown>);
  onDestroy(() => animator.actor === actor && (animator.actor = null));
}
