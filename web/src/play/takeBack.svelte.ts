import { phrase } from "../i18n/language.svelte";
import { client } from "../net/client.svelte";
import type { GameState } from "../net/game.svelte";
import type { Offer } from "../protocol";

/** The move that the seat on show can take back just now. Make it while a component starts. */
export class TakeBack {
  /** There has been an offer at this table, so its button has a place. */
  known = $state(false);
  #game: () => GameState;
  #expired: Offer | null = $state.raw(null);

  constructor(game: () => GameState) {
    this.#game = game;
    $effect(() => {
      const { offer } = this;
      if (offer) this.known = true;
      if (typeof offer?.ms !== "number") return;
      const timer = setTimeout(() => (this.#expired = offer), offer.ms);
      return () => clearTimeout(timer);
    });
  }

  /** It follows the newest message, and not the animator: an offer may last only a moment. */
  get offer(): Offer | null {
    const { animator, latest } = this.#game();
    const offer = animator.sightOf(latest).take_back;
    return offer === this.#expired ? null : offer;
  }

  take = (): void => {
    if (this.offer) client.ask({ type: "take_back", decision: this.offer.decision });
    else client.say(phrase("play-no-take-back"));
  };
}
