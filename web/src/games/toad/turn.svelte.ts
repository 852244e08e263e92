import { phrase, type Words } from "../../i18n/language.svelte";
import type { Protocol, ToadView } from "../../protocol";
import { pointedAt, type BoardProps } from "../../shared/board";
import { enlarge } from "../../shared/enlarge.svelte";
import { stepByItself } from "../../shared/forced.svelte";
import { isPaused } from "../../shared/pause.svelte";
import { shakeHead } from "../../shared/refusal";
import { closeUp } from "./closeUp";

export type ToadEvent = Protocol["toad_event"];
export type Props = BoardProps<ToadView, ToadEvent>;

/** Without the counter, how long a plain turn stays open for a claim, at each pace. */
const LAST_CALL_MS = { slow: 6000, normal: 3500, quick: 2500, instant: 1000 };

/**
 * What the player's taps mean just now. Make it while a component starts.
 * Without the counter, nothing here may depend on the hand's spots, nor show whether `maximus` is on offer.
 */
export class Turn {
  /** The player has said, before discarding, that this turn ends in a claim: the way that needs no haste. */
  claiming = $state(false);

  #props: () => Props;
  /** A card has been taken or discarded on this turn, on this page. */
  #plain = $state(false);
  #sent: { action: string; view: ToadView } | null = $state.raw(null);

  constructor(props: () => Props) {
    this.#props = props;
    const turn = $derived(`${this.#view.hand_number} ${this.#view.turn}`);
    $effect(() => {
      void turn;
      this.claiming = this.#plain = false;
    });
    // A claim that has been sent is spent, or one that a lesson refuses would be sent for ever.
    const ending = $derived(this.can("end"));
    $effect(() => {
      if (ending) return () => (this.claiming = false);
    });
    stepByItself(
      () => this.#table,
      () => this.#step(),
      () => this.lastCallMs,
    );
  }

  get #table() {
    return this.#props().table;
  }

  get #view() {
    return this.#props().view;
  }

  /** The step to take unasked. With the counter on, nobody is asked about a claim that it shows to be false. */
  #step(): string | null {
    const { moves } = this.#props();
    if (moves.length === 1) return moves[0].action;
    if (!this.can("end")) return null;
    if (this.counting) return this.isToad ? null : "end";
    return this.claiming ? this.claim : this.lastCallMs ? "end" : null;
  }

  can(action: string): boolean {
    return this.#props().moves.some((move) => move.action === action);
  }

  /** With the counter on, the spots that a move would leave. */
  outcome(action: string): Words | undefined {
    return this.counting ? this.#props().moves.find((move) => move.action === action)?.note : undefined;
  }

  /** The value of `data-suggested` for the control of this action. */
  pointer(action: string): "" | undefined {
    return pointedAt(action === this.#table.suggested);
  }

  /** This action has been chosen, and hasn't been answered yet. */
  isSent(action: string): boolean {
    return !this.#table.decision && this.#sent?.action === action && this.#sent.view === this.#view;
  }

  get counting(): boolean {
    return this.#table.rules.spot_counter;
  }

  /** What the counter shows. */
  get isToad(): boolean {
    return this.counting && this.#view.red === 10 && this.#view.black === 10;
  }

  /** What "Ribbit!" means. Without the counter it is the best claim that there is. */
  get claim(): string {
    return !this.counting && this.can("maximus") ? "maximus" : "toad";
  }

  /** The player is being asked whether to claim. */
  get asked(): boolean {
    return this.can("end") && (this.counting ? this.isToad : !this.claiming);
  }

  /** How long the question stays before the turn ends by itself; 0 if that isn't so. */
  get lastCallMs(): number {
    const ends = this.asked && !this.counting && this.#plain && !this.#table.suggested && !isPaused();
    return ends ? LAST_CALL_MS[this.#table.rules.pace] : 0;
  }

  get prompt(): Words | null {
    if (this.can("skip")) return phrase("toad-prompt-take");
    if (this.can("keep")) return phrase(this.isToad ? "toad-prompt-keep-toad" : "toad-prompt-discard");
    if (this.asked) return phrase(this.counting ? "toad-prompt-claim" : "toad-prompt-unsure");
    return null;
  }

  /** Do it, or say why not. In a replay a card is only enlarged. */
  tap(action: string, control: Element, card?: string): void {
    const { view, table } = this.#props();
    if (table.replay) return enlarge(card ? closeUp(card) : null);
    if (!this.can(action)) {
      shakeHead(control);
      return table.say(this.#whyNot(action, card));
    }
    this.#plain = true;
    this.#sent = { action, view };
    table.act(action);
  }

  #whyNot(action: string, card?: string): Words {
    const { view, table } = this.#props();
    if (view.phase === "over") return phrase("toad-refused-over");
    if (view.seat === null) return phrase("toad-refused-watching");
    if (view.seats[view.seat].status === "out") return phrase("toad-refused-out");
    if (view.seats[view.seat].status === "declared") return phrase("toad-refused-declared");
    if (!table.decision) return phrase("toad-refused-not-your-turn");
    if (this.can("keep")) return phrase("toad-refused-discard-now");
    if (!this.can("skip")) return phrase("toad-refused-claim-now");
    if (action.startsWith("discard")) return phrase("toad-refused-take-first");
    return phrase(card ? "toad-refused-card" : "toad-refused-gap");
  }
}
