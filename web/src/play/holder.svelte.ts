/**
 * Who has a shared device in their hands. Their seat's sight is on show, and otherwise a bystander's.
 *
 * `Play` builds its page afresh for each holder, so nothing that a component remembers can reach the next one. What
 * lives outside the page is wiped here.
 */

import { on } from "svelte/events";
import { silence } from "../access/announce";
import type { Animator } from "../animation/animator.svelte";
import { notices } from "../notices/notices.svelte";
import type { GameMessage } from "../protocol";
import { enlarge } from "../shared/enlarge.svelte";

const sightOf = ({ sights }: GameMessage, seat: number | null) => sights.find((sight) => sight.seat === seat);

function wipe(): void {
  silence();
  enlarge(null);
  notices.remark = null;
  for (const word of document.querySelectorAll(".word")) word.remove();
}

/** Make it while a component starts. */
export class Holder {
  #animator: Animator<GameMessage>;
  #watchedByAll: string[];

  constructor(animator: Animator<GameMessage>, watchedByAll: string[]) {
    this.#animator = animator;
    this.#watchedByAll = watchedByAll;
    animator.holder = this;

    const shared = $derived(this.shared);
    $effect.pre(() => (animator.seat === null ? undefined : wipe));
    // A device that takes on a second seat has been showing the first one's secrets.
    $effect.pre(() => void (shared && wipe()));
    // A phone that is locked or put aside may be picked up by anyone.
    $effect(() => on(document, "visibilitychange", () => document.hidden && this.shared && this.hand(null)));
  }

  get shared(): boolean {
    return this.#animator.scene.sights.length > 1;
  }

  get seat(): number | null {
    return this.#animator.seat;
  }

  /** The seats that this device plays. */
  get seats(): number[] {
    return this.#animator.scene.sights.flatMap(({ seat }) => seat ?? []);
  }

  /** Those of them that have something to decide. A race on a shared device is drawn by lot, and needs nobody. */
  get due(): number[] {
    const { scene } = this.#animator;
    return scene.race ? [] : this.seats.filter((seat) => sightOf(scene, seat)?.decision);
  }

  /** Whom to pass the device to. */
  get next(): number | null {
    return this.shared && this.seat === null && !this.#animator.playing ? (this.due.at(0) ?? null) : null;
  }

  /** Give the device to a seat's player, or with null put it back on the table. */
  hand(seat: number | null): void {
    this.#animator.showSeat(seat);
  }

  /** A hand shows until its player has nothing more to decide, or something happens that everyone should watch. */
  keeps(scene: GameMessage): boolean {
    const [before, after] = [sightOf(this.#animator.scene, this.seat), sightOf(scene, this.seat)];
    if (!after || scene.sights.length === 1 || scene.race || scene.ending) return false;
    const isForAll =
      !scene.whole && after.news.some(({ event }) => this.#watchedByAll.includes((event as { type: string }).type));
    return !isForAll && (after.decision !== null || !before?.decision);
  }
}
