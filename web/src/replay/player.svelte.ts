/** Moves through a replay, and hands each position to an animator. */

import type { HouseRules, Replay } from "../protocol";
import { Animator, type LogLine, type Scene } from "../animation/animator.svelte";
import type { Place } from "./bookmark";
import { Reel } from "./reel";

export class Player {
  readonly replay: Replay;
  readonly animator: Animator;
  seat = $state(0);
  allCards = $state(false);
  frame = $state(0);
  running = $state(false);
  pace: HouseRules["pace"] = $state("normal");
  #reels: Reel[];

  constructor(replay: Replay, { frame, seat, allCards }: Place) {
    this.replay = replay;
    this.seat = seat;
    this.allCards = allCards;
    this.frame = frame;
    this.#reels = replay.frames[0].changes.map((_, audience) => new Reel(replay, audience));
    this.animator = new Animator(this.#scene(null));
  }

  get #reel(): Reel {
    return this.#reels[this.allCards ? this.replay.names.length : this.seat];
  }

  get stops(): number[] {
    return this.#reel.stops;
  }

  /** Which stop this frame is, or leads up to. */
  get stop(): number {
    return this.stops.findIndex((frame) => frame >= this.frame);
  }

  get atEnd(): boolean {
    return this.stop === this.stops.length - 1;
  }

  /** How many of the record's actions have been made. */
  get step(): number {
    return this.replay.frames[this.frame].step;
  }

  get place(): Place {
    return { frame: this.frame, seat: this.seat, allCards: this.allCards };
  }

  /** The log from the game's start to the event that is on show. The animator itself keeps only the latest lines. */
  get log(): LogLine[] {
    const { lines } = this.#reel;
    const shown = this.animator.history.at(-1)?.event;
    return lines.slice(0, lines.findLastIndex(({ event }) => event === shown) + 1);
  }

  #scene(from: number | null): Scene {
    const { frame, allCards } = this;
    const news = this.#reel.news(from ?? -1, frame);
    return {
      sights: [{ seat: allCards ? null : this.seat, view: this.#reel.views[frame], news, decision: null, moves: [] }],
      whole: from === null,
      waiting: this.replay.frames[frame].waiting,
      times: [],
      views: allCards ? this.#reels.slice(0, -1).map(({ views }) => views[frame]) : null,
    };
  }

  #jump(frame: number): void {
    this.frame = frame;
    this.animator.push(this.#scene(null));
  }

  forward(): void {
    if (this.atEnd) return;
    const from = this.frame;
    this.frame = this.stops[this.stop + 1];
    this.animator.skip();
    this.animator.push(this.#scene(from));
  }

  toStop(stop: number): void {
    this.running = false;
    this.#jump(this.stops[Math.max(stop, 0)]);
  }

  /** To the position after so many of the record's actions. */
  toStep(step: number): void {
    this.running = false;
    this.#jump(this.replay.frames.findIndex((frame) => frame.step >= step));
  }

  /** From a seat, or with null all cards. */
  watch(seat: number | null): void {
    this.allCards = seat === null;
    this.seat = seat ?? this.seat;
    this.#jump(this.frame);
  }

  run(): void {
    if (this.atEnd) this.toStop(0);
    this.running = true;
  }
}
