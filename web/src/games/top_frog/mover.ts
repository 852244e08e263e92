/** Cards, hats and gnats on their way across the board, and the interim views that they leave behind. */

import { phrase } from "../../i18n/language.svelte";
import type { TopFrogCatalogue, TopFrogSeat, TopFrogView } from "../../protocol";
import CardBack from "../../shared/CardBack.svelte";
import { picture, type Picture } from "../../shared/enlarge.svelte";
import { range } from "../../shared/words";
import { sound } from "../../sound/sound";
import type { Beat } from "../../animation/beat";
import { find } from "../../animation/travel";
import ActionCard from "./ActionCard.svelte";
import Hat from "./art/Hat.svelte";
import Icon from "./art/Icon.svelte";
import { GNAT } from "./art/icons";
import FrogCard from "./FrogCard.svelte";
import { heldFrogs, labelOf, signed } from "./names";
import type { TopFrogEvent } from "./types";

const MOST_GNATS = 5;

export type Of<Type> = TopFrogEvent & { type: Type };
type Change = (view: TopFrogView) => unknown;

function pull(cards: number[], card: number): boolean {
  return cards.includes(card) && cards.splice(cards.indexOf(card), 1).length > 0;
}

function takeBack(player: TopFrogSeat, cards: number[]): void {
  player.hand.push(...cards.filter((card) => pull(player.discards, card)));
}

export function hold(player: TopFrogSeat, [held, also]: number[]): void {
  Object.assign(player, { held: held ?? null, also_held: also ?? null });
}

export class Mover {
  #beat: Beat<TopFrogView, TopFrogEvent>;
  #catalogue: TopFrogCatalogue;

  constructor(beat: Beat<TopFrogView, TopFrogEvent>, catalogue: TopFrogCatalogue) {
    this.#beat = beat;
    this.#catalogue = catalogue;
  }

  show(change: Change): Promise<void> {
    return this.#beat.show((view) => void change(view));
  }

  /** A picture flies. `leave` takes the piece from its place as it sets off, and `land` puts it down. */
  async #carry(from: string, to: string, what: Picture, leave: Change, land: Change): Promise<void> {
    const width = Math.max(44, find(from)?.getBoundingClientRect().width ?? 0);
    await Promise.all([this.#beat.fly(from, to, { picture: what, width, arc: 0.6 }), this.show(leave)]);
    await this.show(land);
  }

  /** Gnats fly from each of some spots to each of some others. */
  async gnats(count: number, from: string[], to: string[], leave: Change = () => {}): Promise<void> {
    const gnat = picture(Icon, { drawing: GNAT });
    const routes = from.flatMap((start) => to.map((end) => [start, end]));
    const swarm = range(Math.min(Math.ceil(count / from.length), MOST_GNATS));
    const flights = routes.flatMap(([start, end]) =>
      swarm.map((n) => this.#beat.fly(start, end, { picture: gnat, width: 26, arc: 1.2 - 0.7 * n, ms: 380 + 50 * n })),
    );
    if (flights.length) sound("buzz");
    await Promise.all([...flights, this.show(leave)]);
  }

  async earn(seat: number, gnats: number, from: string[], leave?: Change): Promise<void> {
    if (!gnats) return;
    await this.gnats(gnats, from, [`purse ${seat}`], leave);
    await this.show((view) => (view.seats[seat].gnats += gnats));
  }

  async drop(gnats: number, from: string[], spaces: number[], leave?: Change): Promise<void> {
    const to = spaces.map((space) => `gnats ${space}`);
    await this.gnats(gnats, from, to, leave);
    await this.show((view) => spaces.forEach((space) => (view.pond[space].gnats += gnats)));
  }

  /** The round goes on while the cards are still in the air. */
  async takeBack(seat: number, cards: number[]): Promise<void> {
    const { actions } = this.#catalogue;
    cards.forEach((card, n) => {
      const flight = { picture: picture(ActionCard, { face: actions[card] }), width: 24, arc: 0.4 * n, fade: true };
      if (seat !== this.#beat.view.seat) this.#beat.fly(`discards ${seat}`, `pawn ${seat}`, flight);
    });
    await this.show((view) => takeBack(view.seats[seat], cards));
    await this.#beat.wait(90);
  }

  async catch({ seat, space, card, gnats }: Of<"caught">): Promise<void> {
    sound("gulp", { at: `space ${space}` });
    await this.show((view) => {
      view.pond[space].card = null;
      Object.assign(view.seats[seat], { deciding: card, aim: null });
    });
    await Promise.all([
      this.#beat.arrive(`space ${space}`, `played ${seat}`),
      this.earn(seat, gnats, [`gnats ${space}`], (view) => (view.pond[space].gnats = 0)),
    ]);
  }

  #frog(card: number): Picture {
    return picture(FrogCard, { catalogue: this.#catalogue, card });
  }

  /** The card that a pawn holds up goes somewhere. */
  settle(seat: number, card: number, to: string, land: Change): Promise<void> {
    return this.#carry(`played ${seat}`, to, this.#frog(card), (view) => (view.seats[seat].deciding = null), land);
  }

  /** A card comes from somewhere to a pawn, which holds it up. */
  #take({ seat, card, source }: Of<"fished" | "drew" | "took_frog">, from: string, leave: Change): Promise<void> {
    sound("gulp", { at: from, word: labelOf(this.#catalogue, source) });
    return this.#carry(from, `played ${seat}`, this.#frog(card), leave, (view) => (view.seats[seat].deciding = card));
  }

  takeCard(event: Of<"fished" | "drew">): Promise<void> {
    const { type, card, place } = event;
    if (type === "fished") return this.#take(event, `river ${place}`, (view) => view.river.splice(place, 1));
    return this.#take(event, "deck", (view) => {
      view.top.splice(place, 1);
      view.deck[card]--;
    });
  }

  takeFrog(event: Of<"took_frog">): Promise<void> {
    const { rival, their_stack: stack } = event;
    return this.#take(event, `stack ${rival} ${stack}`, (view) => view.seats[rival].stacks[stack].frogs.pop());
  }

  /** A top frog hops to another stack. Each is given by its seat and its number. */
  #hop(card: number, from: [number, number], to: [number, number]): Promise<void> {
    const frogs = (view: TopFrogView, [seat, stack]: [number, number]) => view.seats[seat].stacks[stack].frogs;
    const [leave, land]: Change[] = [(view) => frogs(view, from).pop(), (view) => frogs(view, to).push(card)];
    return this.#carry(`stack ${from.join(" ")}`, `stack ${to.join(" ")}`, this.#frog(card), leave, land);
  }

  async moveFrog({ seat, card, start, end, source }: Of<"moved_frog">): Promise<void> {
    sound("hop", { at: `seat ${seat}`, word: labelOf(this.#catalogue, source) });
    await this.#hop(card, [seat, start], [seat, end]);
    sound("plop");
  }

  async swap({ seat, stack, got, rival, their_stack, gave, source }: Of<"swapped">): Promise<void> {
    sound("whirl", { at: `seat ${seat}`, word: labelOf(this.#catalogue, source) });
    await Promise.all([
      this.#hop(gave, [seat, stack], [rival, their_stack]),
      this.#hop(got, [rival, their_stack], [seat, stack]),
    ]);
    sound("plop");
  }

  /** The deck's first cards visit a player. Only the one who looks is told what they are. */
  async look({ seat, count, cards, source }: Of<"looked">): Promise<void> {
    sound("shuffle", { at: `seat ${seat}`, word: labelOf(this.#catalogue, source) });
    const flights = range(count).map((n) => {
      const flight = { picture: cards ? this.#frog(cards[n]) : picture(CardBack, {}), width: 44, arc: 0.5 * n };
      return this.#beat.fly("deck", `seat ${seat}`, { ...flight, ms: 600 + 80 * n, fade: true });
    });
    await Promise.all(flights);
    await this.show((view) => cards?.forEach((card, place) => (view.top[place] = { card, seen_by: [seat] })));
  }

  /** A squandered card goes from the space of those who tried for it, and a held frog from its player's hand. */
  goUnder({ seat, card }: Of<"went_under">): Promise<void> {
    const land: Change = (view) => view.under.push(card);
    sound("card");
    if (seat !== null) {
      const player = this.#beat.view.seats[seat];
      if (player.deciding === card || player.held !== card) return this.settle(seat, card, "deck", land);
      const drop: Change = (view) => hold(view.seats[seat], heldFrogs(player).slice(1));
      return this.#carry(`seat ${seat}`, "deck", this.#frog(card), drop, land);
    }
    const { pond } = this.#beat.view;
    const { space } = this.#beat.events.find(
      (event) => event.type === "squandered" && pond[event.space].card === card,
    ) as Of<"squandered">;
    const leave: Change = (view) => (view.pond[space] = { card: null, gnats: 0 });
    return this.#carry(`space ${space}`, "deck", this.#frog(card), leave, land);
  }

  async takeHat({ seat, hat, stack, points }: Of<"hat_taken">): Promise<void> {
    const [place, to] = [this.#beat.view.hats.indexOf(hat), `stack ${seat} ${stack}`];
    const leave: Change = (view) => {
      view.hats.splice(place, 1);
      view.hat_offers.splice(place, 1);
      view.seats[seat].deciding = null;
    };
    const land: Change = (view) => Object.assign(view.seats[seat].stacks[stack], { hat, hat_points: points });
    await this.#carry(`hat ${place}`, to, picture(Hat, { name: this.#catalogue.hats[hat].name }), leave, land);
    sound("fanfare", { at: to, word: phrase("top_frog_board-pop-hat", { gain: signed(points) }) });
    await this.#beat.wait(500);
  }

  /** A card floats from the river into the pond, and the river moves up; or one comes off the deck. */
  async arrive({ card, space }: Of<"arrived">): Promise<void> {
    const beat = this.#beat;
    const afloat = beat.view.river.length;
    const fromRiver = space !== null && afloat > 0;
    await this.show((view) => {
      if (fromRiver) view.river.shift();
      else if (view.deck[card]) {
        view.deck[card]--;
        view.top.shift();
      } else view.under.shift();
      if (space === null) view.river.push(card);
      else view.pond[space].card = card;
    });
    sound(space === null ? "card" : "plop");
    if (space === null) return beat.arrive("deck", `river ${afloat}`, { ms: 220 });
    for (const place of range(fromRiver ? afloat - 1 : 0)) beat.arrive(`river ${place + 1}`, `river ${place}`);
    await beat.arrive(fromRiver ? "river 0" : "deck", `card ${space}`);
  }
}
