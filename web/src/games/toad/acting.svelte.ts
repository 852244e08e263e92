/** How Toad's events are acted out. Face-up cards are marked `data-card`, so they travel when the view changes. */

import type { ToadView } from "../../protocol";
import CardBack from "../../shared/CardBack.svelte";
import { picture } from "../../shared/enlarge.svelte";
import { sound } from "../../sound/sound";
import { playEvents, type Beat } from "../../animation/beat";
import { pause } from "../../animation/travel";
import type { ToadEvent } from "./turn.svelte";

export type Reckoning = Extract<ToadEvent, { type: "declared" | "stalemate" }>;
type Moment = Beat<ToadView, ToadEvent>;

const BACK = picture(CardBack, {});

/** Change the view, and give its cards a start of `ms` on what follows. */
async function move(beat: Moment, change: (view: ToadView) => ToadView | void, ms: number): Promise<void> {
  sound("card");
  await beat.show(change);
  await beat.wait(ms);
}

async function take(beat: Moment, { seat, source, card }: Extract<ToadEvent, { type: "took" }>): Promise<void> {
  if (!card) await beat.fly("reserve", `cards ${seat}`, { picture: BACK, arc: 0.3 });
  const change = (view: ToadView) => {
    if (source === "reserve") view.reserve--;
    else if (source === "discards") view.discards.pop();
    else view.rows = view.rows.map((row) => row.map((open) => (open === card ? null : open)));
    view.seats[seat].cards++;
    if (card) (seat === view.seat ? view.hand : view.seats[seat].known).push(card);
    Object.assign(view, { red: beat.next.red, black: beat.next.black });
  };
  await move(beat, change, card && source === "row" ? 250 : 0);
}

function turnUp(view: ToadView, seat: number | null, cards: string[]): void {
  const row = view.rows[seat ?? 0];
  for (const card of cards) row[row.includes(null) ? row.indexOf(null) : row.length] = card;
  view.reserve -= cards.length;
}

async function deal(beat: Moment): Promise<void> {
  const { next } = beat;
  const out = next.seats.reduce((sum, { cards }) => sum + cards, 0);
  const bare = {
    ...next,
    seats: next.seats.map((seat) => ({ ...seat, cards: 0, known: [] })),
    rows: next.rows.map((row) => row.map(() => null)),
    reserve: next.reserve + out + next.rows.flat().length,
  };
  await beat.show({ ...bare, hand: [], red: 0, black: 0 });
  sound("shuffle", { at: "reserve" });
  await beat.wait(350);
  const dealtTo = [...next.seats.keys()].filter((seat) => seat !== next.seat && next.seats[seat].cards);
  await Promise.all(dealtTo.map((seat) => beat.fly("reserve", `cards ${seat}`, { picture: BACK, ms: 350 })));
  await move(beat, (view) => Object.assign(view, next, { rows: bare.rows, reserve: bare.reserve - out }), 200);
}

/** Plays the events, and holds the showdown that is under way. Make it while the board starts. */
export class Acting {
  reckoning: Reckoning | null = $state.raw(null);
  /** The cards are shown, then their spots are counted, then the verdict falls. */
  progress: "shown" | "counted" | "judged" = $state("shown");

  constructor() {
    playEvents<ToadView, ToadEvent>(
      (event, beat) => this.#play(event, beat),
      () => (this.reckoning = null),
    );
  }

  async #showdown(event: Reckoning, beat: Moment): Promise<void> {
    const read = (ms: number) => pause(beat.readingMs(ms));
    this.reckoning = beat.readingMs(1) ? event : null;
    this.progress = "shown";
    sound(event.type === "declared" ? "ribbit" : "tick");
    await read(800);
    this.progress = "counted";
    await read(event.type === "declared" ? 800 : 1600);
    this.progress = "judged";
    sound(event.type === "declared" && event.verdict !== "false" ? "fanfare" : "wrong");
    await read(1500);
  }

  async #play(event: ToadEvent, beat: Moment): Promise<void> {
    switch (event.type) {
      case "hand_began":
        this.reckoning = null;
        return deal(beat);
      case "turned_up":
        return move(beat, (view) => turnUp(view, event.seat, event.cards), event.cards.length > 1 ? 140 : 0);
      case "took":
        return take(beat, event);
      case "discarded":
        return move(beat, () => beat.next, 0);
      case "reshuffled":
        sound("shuffle", { at: "reserve" });
        await beat.show((view) => void (view.discards = []));
        await beat.fly("discards", "reserve", { picture: BACK, arc: 0.6 });
        return beat.show((view) => void (view.reserve = event.cards));
      case "declared":
      case "stalemate":
        return this.#showdown(event, beat);
      case "life_lost":
      case "life_regained":
        await beat.show((view) => void (view.seats[event.seat].lives = event.lives));
        sound(event.type === "life_lost" ? "lose" : "token", { at: `life ${event.seat} 1` });
        return beat.wait(650);
    }
  }
}
