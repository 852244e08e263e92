import { client } from "../net/client.svelte";
import type { GameState } from "../net/game.svelte";
import type { Offer } from "../protocol";

/** The move that this device can take back just now. Make it while a component starts. */
export class TakeBack {
  offer: (Offer & { seat: number }) | null = $state.raw(null);
  /** There has been an offer at this table, so its button has a place. */
  known = $state(false);

  constructor(game: () => GameState) {
    let lastHolder: number | null = null;
    $effect(() => void (lastHolder = game().animator.seat ?? lastHolder));
    // It follows the newest message, and not the animator: an offer may last only a moment.
    $effect(() => {
      const offered = game().latest.sights.filter(({ take_back }) => take_back);
      const { seat, take_back } = offered.find(({ seat }) => seat === lastHolder) ?? offered.at(0) ?? {};
      this.offer = take_back ? { ...take_back, seat: seat ?? 0 } : null;
      if (take_back) this.known = true;
      if (typeof take_back?.ms !== "number") return;
      const timer = setTimeout(() => (this.offer = null), take_back.ms);
      return () => clearTimeout(timer);
    });
  }

  take = (): void => {
    if (this.offer) client.ask({ type: "take_back", decision: this.offer.decision });
    else client.say("A move can be taken back only until something new is revealed.");
  };
}
