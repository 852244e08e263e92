/** Acts out a round, one event at a time. It only moves pieces as each event says: the outcome is the server's. */

import type { TopFrogSeat, TopFrogView } from "../../protocol";
import { picture, type Picture } from "../../shared/enlarge.svelte";
import { range } from "../../shared/words";
import { popWord, sound } from "../../sound/sound";
import type { Beat } from "../../stage/beat";
import { find } from "../../stage/travel";
import ActionCard from "./ActionCard.svelte";
import Hat from "./art/Hat.svelte";
import Icon from "./art/Icon.svelte";
import { GNAT } from "./art/icons";
import FrogCard from "./FrogCard.svelte";
import { bankSpot, OPPOSITE, type Direction } from "./geometry";
import { signed } from "./names";
import Pawn from "./Pawn.svelte";
import type { Scene, TopFrogEvent } from "./types";

export const STEPS = ["Reveal", "Leaps", "Rests", "Squanders", "Catches", "Refill"] as const;
export type Step = (typeof STEPS)[number];

/** The step that an event begins. Other events belong to the step under way. */
const STEP_OF: Partial<Record<TopFrogEvent["type"], Step>> = {
  revealed: "Reveal",
  leapt: "Leaps",
  rested: "Rests",
  squandered: "Squanders",
  caught: "Catches",
  placed: "Catches",
  slid: "Catches",
  held: "Catches",
  hat_taken: "Catches",
  arrived: "Refill",
};
const MOST_GNATS = 5;

type Of<Type> = TopFrogEvent & { type: Type };
type Change = (view: TopFrogView) => unknown;

function pull(cards: number[], card: number): boolean {
  return cards.includes(card) && cards.splice(cards.indexOf(card), 1).length > 0;
}

function takeBack(player: TopFrogSeat, cards: number[]): void {
  player.hand.push(...cards.filter((card) => pull(player.discards, card)));
}

export class Acting {
  step: Step | null = $state(null);
  /** Whom the event is about. */
  seats: number[] = $state([]);
  leaper: number | null = $state(null);
  diving: number | null = $state(null);
  bump: { seat: number; direction: Direction } | null = $state(null);
  squandered: number | null = $state(null);

  #scene: () => Scene;
  #beat!: Beat<TopFrogView, TopFrogEvent>;

  constructor(scene: () => Scene) {
    this.#scene = scene;
  }

  done = (): void => {
    this.step = null;
    this.#clear();
  };

  play = async (event: TopFrogEvent, beat: Beat<TopFrogView, TopFrogEvent>): Promise<void> => {
    this.#beat = beat;
    this.#clear();
    this.step = STEP_OF[event.type] ?? this.step;
    this.seats = "seats" in event ? event.seats : "seat" in event && event.seat !== null ? [event.seat] : [];
    if (beat.view.round > 0 || event.type === "round_began") await this.#act(event);
  };

  #clear(): void {
    this.seats = [];
    this.leaper = this.diving = this.bump = this.squandered = null;
  }

  async #act(event: TopFrogEvent): Promise<unknown> {
    const beat = this.#beat;
    const { catalogue } = this.#scene();
    switch (event.type) {
      case "round_began":
        this.step = null;
        await beat.show(beat.next);
        return event.last && sound("fanfare", { at: "round", word: "Last round!" });
      case "chose":
        return sound("card");
      case "spent":
        await this.#gnats(1, [`purse ${event.seat}`], [`pawn ${event.seat}`], (v) => v.seats[event.seat].gnats--);
        return this.#takeBack(event.seat, [event.card]);
      case "revealed":
        sound("card", { at: "pond", word: "Reveal!" });
        await this.#show((view) => {
          view.phase = "regain";
          view.seats.forEach((player, seat) => {
            player.play = event.plays[seat];
            if (player.play.card === null) [player.deciding, player.held] = [player.held, null];
          });
        });
        return beat.wait(700 + 60 * event.plays.length);
      case "leapt":
        return this.#leap(event);
      case "took_back":
        return this.#takeBack(event.seat, event.cards);
      case "rested":
        sound("snore", { at: `pawn ${event.seat}` });
        await this.#takeBack(event.seat, event.cards);
        await this.#earn(event.seat, event.gnats, [`pawn ${event.seat}`]);
        return beat.wait(350);
      case "squandered":
        this.squandered = event.space;
        sound("splash", { at: `space ${event.space}`, word: "Squandered!" });
        await beat.wait(650);
        return this.#drop(1, [`space ${event.space}`], event.gnats_on);
      case "caught":
        return this.#catch(event);
      case "went_under":
        return this.#goUnder(event);
      case "placed":
      case "slid":
        await this.#settle(event.seat, event.card, `stack ${event.seat} ${event.stack}`, (view) =>
          view.seats[event.seat].stacks[event.stack].frogs[event.type === "slid" ? "unshift" : "push"](event.card),
        );
        return sound("plop", { at: `stack ${event.seat} ${event.stack}` });
      case "held":
        sound("card");
        return this.#settle(
          event.seat,
          event.card,
          `seat ${event.seat}`,
          (v) => (v.seats[event.seat].held = event.card),
        );
      case "hat_taken":
        return this.#takeHat(event);
      case "gained": {
        const { seat, gnats, from_seat: victim, from_spaces: spaces } = event;
        popWord(event.source, `seat ${seat}`);
        const from = victim === null ? spaces.map((space) => `gnats ${space}`) : [`purse ${victim}`];
        return this.#earn(seat, gnats, from.length ? from : [`pawn ${seat}`], (view) => {
          if (victim !== null) view.seats[victim].gnats -= gnats;
          for (const space of spaces) view.pond[space].gnats = 0;
        });
      }
      case "lost":
        popWord(event.source, `seat ${event.seat}`);
        return this.#gnats(
          event.gnats,
          [`purse ${event.seat}`],
          ["deck"],
          (v) => (v.seats[event.seat].gnats -= event.gnats),
        );
      case "dropped": {
        const from = event.from_spaces.map((space) => `gnats ${space}`);
        return this.#drop(event.gnats, from.length ? from : ["deck"], event.spaces, (view) => {
          for (const space of event.from_spaces) view.pond[space].gnats = 0;
        });
      }
      case "got": {
        const face = catalogue.actions[event.card];
        sound("token", { at: `seat ${event.seat}`, word: face.name });
        await beat.fly("deck", `discards ${event.seat}`, {
          picture: picture(ActionCard, { face }),
          width: 48,
          arc: 0.5,
        });
        return this.#show((view) => view.seats[event.seat].hand.push(event.card));
      }
      case "arrived":
        return this.#arrive(event);
      case "scored":
        await this.#show((view) => Object.assign(view.seats[event.seat], { pad: event.pad, score: event.score }));
        sound("token", {
          at: `seat ${event.seat}`,
          word: `${catalogue.pads[event.pad].name} ${signed(event.score.pad)}`,
        });
        return beat.wait(250);
    }
  }

  #show(change: Change): Promise<void> {
    return this.#beat.show((view) => void change(view));
  }

  /** A picture flies. `leave` takes the piece from its place as it sets off, and `land` puts it down. */
  async #carry(from: string, to: string, what: Picture, leave: Change, land: Change): Promise<void> {
    const width = Math.max(44, find(from)?.getBoundingClientRect().width ?? 0);
    await Promise.all([this.#beat.fly(from, to, { picture: what, width, arc: 0.6 }), this.#show(leave)]);
    await this.#show(land);
  }

  /** Gnats fly from each of some spots to each of some others. */
  async #gnats(count: number, from: string[], to: string[], leave: Change = () => {}): Promise<void> {
    const gnat = picture(Icon, { drawing: GNAT });
    const routes = from.flatMap((start) => to.map((end) => [start, end]));
    const swarm = range(Math.min(Math.ceil(count / from.length), MOST_GNATS));
    const flights = routes.flatMap(([start, end]) =>
      swarm.map((n) => this.#beat.fly(start, end, { picture: gnat, width: 26, arc: 1.2 - 0.7 * n, ms: 380 + 50 * n })),
    );
    if (flights.length) sound("buzz");
    await Promise.all([...flights, this.#show(leave)]);
  }

  async #earn(seat: number, gnats: number, from: string[], leave?: Change): Promise<void> {
    if (!gnats) return;
    await this.#gnats(gnats, from, [`purse ${seat}`], leave);
    await this.#show((view) => (view.seats[seat].gnats += gnats));
  }

  async #drop(gnats: number, from: string[], spaces: number[], leave?: Change): Promise<void> {
    const to = spaces.map((space) => `gnats ${space}`);
    await this.#gnats(gnats, from, to, leave);
    await this.#show((view) => spaces.forEach((space) => (view.pond[space].gnats += gnats)));
  }

  /** The round goes on while the cards are still in the air. */
  async #takeBack(seat: number, cards: number[]): Promise<void> {
    const { actions } = this.#scene().catalogue;
    cards.forEach((card, n) => {
      const flight = { picture: picture(ActionCard, { face: actions[card] }), width: 24, arc: 0.4 * n, fade: true };
      if (seat !== this.#beat.view.seat) this.#beat.fly(`discards ${seat}`, `pawn ${seat}`, flight);
    });
    await this.#show((view) => takeBack(view.seats[seat], cards));
    await this.#beat.wait(90);
  }

  async #leap({ seat, direction, start, end, blocked, whirlpool }: Of<"leapt">): Promise<void> {
    const { catalogue, table } = this.#scene();
    const [beat, pawn, edge] = [this.#beat, `pawn ${seat}`, bankSpot(catalogue, start, direction)];
    if (blocked) {
      this.bump = { seat, direction };
      sound("bump", { at: edge, word: "Blocked!" });
      return beat.wait(500);
    }
    this.leaper = seat;
    if (whirlpool) {
      sound("whirl", { at: edge });
      this.diving = seat;
      await beat.fly(pawn, edge, { picture: picture(Pawn, { table, seat }), arc: 0.5, fade: true, ms: 300 });
      this.diving = null;
    } else sound("hop", { semitones: seat * 2 });
    await this.#show((view) => (view.seats[seat].space = end));
    await beat.arrive(whirlpool ? bankSpot(catalogue, start, OPPOSITE[direction]) : pawn, pawn, { arc: 1, ms: 380 });
  }

  async #catch({ seat, space, card, gnats }: Of<"caught">): Promise<void> {
    sound("gulp", { at: `space ${space}` });
    await this.#show((view) => {
      view.pond[space].card = null;
      view.seats[seat].deciding = card;
    });
    await Promise.all([
      this.#beat.arrive(`space ${space}`, `played ${seat}`),
      this.#earn(seat, gnats, [`gnats ${space}`], (view) => (view.pond[space].gnats = 0)),
    ]);
  }

  #frog(card: number): Picture {
    return picture(FrogCard, { catalogue: this.#scene().catalogue, card });
  }

  /** The card that a pawn holds up goes somewhere. */
  #settle(seat: number, card: number, to: string, land: Change): Promise<void> {
    return this.#carry(`played ${seat}`, to, this.#frog(card), (view) => (view.seats[seat].deciding = null), land);
  }

  /** A squandered card goes from the space of those who tried for it. */
  #goUnder({ seat, card }: Of<"went_under">): Promise<void> {
    const land: Change = (view) => view.under.push(card);
    sound("card");
    if (seat !== null) return this.#settle(seat, card, "deck", land);
    const { pond } = this.#beat.view;
    const { space } = this.#beat.events.find(
      (event) => event.type === "squandered" && pond[event.space].card === card,
    ) as Of<"squandered">;
    const leave: Change = (view) => (view.pond[space] = { card: null, gnats: 0 });
    return this.#carry(`space ${space}`, "deck", this.#frog(card), leave, land);
  }

  async #takeHat({ seat, hat, stack, points }: Of<"hat_taken">): Promise<void> {
    const [place, to] = [this.#beat.view.hats.indexOf(hat), `stack ${seat} ${stack}`];
    const leave: Change = (view) => {
      view.hats.splice(place, 1);
      view.hat_offers.splice(place, 1);
      view.seats[seat].deciding = null;
    };
    const land: Change = (view) => Object.assign(view.seats[seat].stacks[stack], { hat, hat_points: points });
    await this.#carry(`hat ${place}`, to, picture(Hat, { name: this.#scene().catalogue.hats[hat].name }), leave, land);
    sound("fanfare", { at: to, word: `${signed(points)}!` });
    await this.#beat.wait(500);
  }

  /** A card floats from the river into the pond, and the river moves up; or one comes off the deck. */
  async #arrive({ card, space }: Of<"arrived">): Promise<void> {
    const beat = this.#beat;
    const afloat = beat.view.river.length;
    const fromRiver = space !== null && afloat > 0;
    await this.#show((view) => {
      if (fromRiver) view.river.shift();
      else if (view.deck[card]) view.deck[card]--;
      else view.under.shift();
      if (space === null) view.river.push(card);
      else view.pond[space].card = card;
    });
    sound(space === null ? "card" : "plop");
    if (space === null) return beat.arrive("deck", `river ${afloat}`, { ms: 220 });
    for (const place of range(fromRiver ? afloat - 1 : 0)) beat.arrive(`river ${place + 1}`, `river ${place}`);
    await beat.arrive(fromRiver ? "river 0" : "deck", `card ${space}`);
  }
}
