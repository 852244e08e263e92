/** What the page has to say apart from the game. `NoticeLine` shows it at a table, and `Floating` elsewhere. */

import type { Snippet } from "svelte";
import { announce } from "../access/announce";
import { say, type Words } from "../i18n/language.svelte";

/** A remark stays long enough for a slow reader. */
const LEAST_MS = 4000;
const LETTER_MS = 80;

export interface Notice {
  readonly text: Words;
  /** The buttons that deal with it. */
  readonly buttons?: Snippet;
  /** Nothing else works while it stands, so it shows on every page and can't be put away. */
  readonly urgent?: boolean;
}

const weight = ({ urgent, buttons }: Notice) => (urgent ? 2 : buttons ? 1 : 0);

class Notices {
  /** The answer to what the player just did. It goes by itself, or at their next tap. */
  remark: Notice | null = $state.raw(null);
  #standing: Notice[] = $state.raw([]);
  /** The notices that stay for as long as they are true: the weightiest first, and then the newest. */
  standing = $derived(this.#standing.toReversed().sort((a, b) => weight(b) - weight(a)));
  /** Those that the player has put away. They wait behind the bell. */
  read: Notice[] = $state.raw([]);
  /** What shows wherever the player is. */
  pressing = $derived(this.remark ?? this.standing.find(({ urgent }) => urgent));
  /** Whether the page has a `NoticeLine`. */
  hasLine = $state(false);

  /** Show and announce a remark. It gives a function that withdraws it. */
  say(text: Words): () => void {
    const remark = (this.remark = { text });
    const withdraw = () => void (this.remark === remark && (this.remark = null));
    announce(text);
    setTimeout(withdraw, Math.max(LEAST_MS, say(text).length * LETTER_MS));
    return withdraw;
  }

  /** Put up a standing notice. It gives a function that takes it down. */
  post(notice: Notice): () => void {
    this.#standing = [...this.#standing, notice];
    return () => {
      this.#standing = this.#standing.filter((other) => other !== notice);
      this.read = this.read.filter((other) => other !== notice);
    };
  }
}

export const notices = new Notices();
