import { phrase, YOU, type Words } from "../../i18n/language.svelte";
import type { KingToadView, Protocol } from "../../protocol";
import type { BoardProps } from "../../shared/board";
import { stepByItself } from "../../shared/forced.svelte";
import { isPaused } from "../../shared/pause.svelte";
import { shakeHead } from "../../shared/refusal";
import { FACES, NUMBERS } from "./art/faces";
import type { Call } from "./call.svelte";
import { mustCount } from "./counting";

export type Props = BoardProps<KingToadView, Protocol["king_toad_event"]>;

/** Taps are ignored for this long after a race, so that a late one isn't taken for a play. */
const SETTLE_MS = 700;
/** The only card that fits waits this much longer than other forced steps, as playing it is the fun. */
const ONLY_CARD_MS = 3000;

/** What the player's taps mean just now. Make it while a component starts. */
export class Turn {
  /** Counts the taps that were refused, each of which the King answers with a picture. */
  refusals = $state(0);

  #props: () => Props;
  #call: Call;
  #settled = $state(true);
  /** Each holds the decision for which it is so. */
  #calling: string | null = $state(null);
  #answered: string | null = $state(null);
  #keeping: string | null = $state(null);
  #sent: { face: string; view: KingToadView } | null = $state.raw(null);

  constructor(props: () => Props, call: Call) {
    this.#props = props;
    this.#call = call;

    const inRace = $derived(this.#table.race !== null);
    $effect(() => {
      if (inRace) return void (this.#settled = false);
      const timer = setTimeout(() => (this.#settled = true), SETTLE_MS);
      return () => clearTimeout(timer);
    });

    // Once "keep" has been sent the wish is spent, or one that a lesson refuses would be sent for ever.
    $effect(() => {
      if (this.#table.decision === null) this.#keeping = null;
    });

    const pending = $derived(isPaused() ? null : this.#table.decision);
    /** Drawn once for each decision, so that a card kept by choice leaves no sooner than one that had to be kept. */
    const stepAt = $derived(pending === null ? 0 : performance.now() + 1300 + Math.random() * 900);
    $effect(() => void stepAt); // it is counted from the decision's arrival, and not from its first use
    const step = $derived(this.#step());
    stepByItself(
      () => this.#table,
      () => step,
      () => stepAt + (step?.startsWith("play") ? ONLY_CARD_MS : 0) - performance.now(),
    );
  }

  get #table() {
    return this.#props().table;
  }

  get #view() {
    return this.#props().view;
  }

  #holds(decision: string | null): boolean {
    return decision !== null && decision === this.#table.decision;
  }

  /** The step to take unasked. A card that a guide points at is left for the learner to tap. */
  #step(): string | null {
    const { moves } = this.#props();
    if (this.racing) return null;
    if (this.keeping) return "keep";
    const only = moves.length === 1 ? moves[0].action : null;
    return this.#table.suggested && only !== "keep" && only !== "pass" ? null : only;
  }

  can(action: string): boolean {
    return this.#props().moves.some((move) => move.action === action);
  }

  get racing(): boolean {
    return this.#table.race !== null && this.#table.decision !== null;
  }

  /** The King is calling, and nothing that can be seen may tell his number. */
  get counting(): boolean {
    return mustCount(this.#view, this.#table);
  }

  /** A King Toad has been chosen, and his number hasn't. */
  get calling(): boolean {
    return this.#holds(this.#calling);
  }

  get answered(): boolean {
    return this.#table.race?.answered || this.#holds(this.#answered);
  }

  get keeping(): boolean {
    return this.#holds(this.#keeping);
  }

  /** The cards that fit on this turn. */
  get fitting(): string[] {
    return FACES.filter((face) => this.can(face === "K" ? "king 1" : `play ${face}`));
  }

  /** The card that this player holds ready for the second "Ribbit!". */
  get poised(): string | null {
    return this.can("slap") && !this.answered && !this.#table.race?.by_lot ? `${this.#view.needed}` : null;
  }

  /** The cards that look as if they could be played. For a player who counts, that is any number. */
  get lit(): string[] {
    if (!this.counting) return this.playable;
    return this.racing && this.#call.go && !this.answered && !this.#table.race?.by_lot ? NUMBERS : [];
  }

  /** The cards that can be played. */
  get playable(): string[] {
    if (this.racing) return this.poised && this.#call.go ? [this.poised] : [];
    return this.#settled && !this.calling && !this.keeping ? this.fitting : [];
  }

  /** The card that has been chosen and hasn't left yet. */
  get lifted(): string | null {
    if (this.calling) return "K";
    const underWay = this.racing ? this.answered : !this.#table.decision;
    return underWay && this.#sent?.view === this.#view ? this.#sent.face : null;
  }

  /** The card to tap next for the suggested move. */
  get suggested(): string | null {
    const [verb, number] = this.#table.suggested?.split(" ") ?? [];
    if (verb === "slap") return this.#call.go ? this.poised : null;
    if (!this.#settled || this.keeping) return null;
    return verb === "play" ? number : verb === "king" && !this.calling ? "K" : null;
  }

  get prompt(): Words | null {
    const { race } = this.#table;
    if (!this.counting || !race || this.answered) return this.spokenPrompt;
    if (race.by_lot) return phrase("king_toad-prompt-count-for-lot");
    return phrase(this.racing ? "king_toad-prompt-count-and-tap" : "king_toad-prompt-count");
  }

  /** A screen reader is always told the called number. */
  get spokenPrompt(): Words | null {
    const { view, table } = this.#props();
    const number = view.needed;
    if (table.race && !this.racing) {
      const who = view.turn === table.seat ? YOU : table.seats[view.turn].name;
      return phrase("king_toad-prompt-calls", { who, number });
    }
    if (!table.decision) return null;
    if (this.racing) {
      if (this.answered) return phrase("king_toad-prompt-raced");
      if (!this.can("slap")) return phrase("king_toad-prompt-cannot-race", { number });
      return phrase(this.poised ? "king_toad-prompt-race" : "king_toad-prompt-in-lot", { number });
    }
    if (this.calling) return phrase("king_toad-prompt-call");
    const cards = this.fitting.map((face) => phrase("king_toad-a-card", { face }));
    if (view.drawn) {
      return phrase(cards.length ? "king_toad-prompt-drew-fitting" : "king_toad-prompt-drew", { face: view.drawn });
    }
    if (!cards.length) return phrase(this.can("draw") ? "king_toad-prompt-draw" : "king_toad-prompt-pass");
    return view.extra_turn ? phrase("king_toad-prompt-extra-turn") : phrase("king_toad-prompt-play", { cards });
  }

  tap(face: string, event: Event): void {
    const { view, table } = this.#props();
    if (this.racing) this.#race(face, event);
    else if (table.race) this.#refuse(`hand ${face}`, phrase("king_toad-refused-king-races"));
    else if (!this.#settled) return;
    else if (!this.fitting.includes(face)) this.#refuse(`hand ${face}`, this.#whyNot(face));
    else if (face === "K") this.#calling = this.calling ? null : table.decision;
    else {
      this.#sent = { face, view };
      table.act(`play ${face}`);
    }
  }

  callNumber(number: string): void {
    this.#sent = { face: "K", view: this.#view };
    this.#table.act(`king ${number}`);
    this.#calling = null;
  }

  draw(): void {
    if (this.can("draw")) this.#table.act("draw");
    else if (!this.#table.decision || this.racing) this.#refuse("deck", phrase("king_toad-refused-not-your-turn"));
    else if (this.#view.drawn) this.#refuse("deck", phrase("king_toad-refused-second-draw"));
    else if (this.can("pass")) this.#refuse("deck", phrase("king_toad-refused-nothing-to-draw"));
    else this.#refuse("deck", phrase("king_toad-refused-can-play"));
  }

  keep(): void {
    this.#keeping = this.#table.decision;
  }

  sitOut(): void {
    this.#answer("pass", null);
  }

  async #race(face: string, event: Event): Promise<void> {
    if (this.answered) return;
    if (this.#table.race?.by_lot) return this.#table.say(phrase("king_toad-refused-lot"));
    const reaction = this.#call.reaction(event);
    const called = face === `${this.#view.needed}`;
    this.#sent = called && reaction >= 0 ? { face, view: this.#view } : null;
    if (!this.#sent) shakeHead(`hand ${face}`);
    await this.#answer(called ? "slap" : face === "K" ? "king 1" : `play ${face}`, reaction);
  }

  async #answer(action: string, reaction: number | null): Promise<void> {
    const decision = (this.#answered = this.#table.decision);
    if (!(await this.#table.tap(action, reaction)) && this.#answered === decision) this.#answered = null;
  }

  #whyNot(face: string): Words {
    const { view, table } = this.#props();
    if (!table.decision)
      return phrase(view.phase === "over" ? "king_toad-refused-over" : "king_toad-refused-not-your-turn");
    if (view.drawn && view.drawn !== face) return phrase("king_toad-refused-not-drawn");
    if (face === "K") return phrase("king_toad-refused-king-last");
    return phrase("king_toad-refused-wrong-number", { number: view.needed });
  }

  #refuse(spot: string, why: Words): void {
    this.refusals++;
    shakeHead(spot);
    this.#table.say(why);
  }
}
