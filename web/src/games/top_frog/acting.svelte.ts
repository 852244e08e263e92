/** Acts out a round, one event at a time. It only moves pieces as each event says: the outcome is the server's. */

import { phrase } from "../../i18n/language.svelte";
import type { TopFrogView } from "../../protocol";
import { picture } from "../../shared/enlarge.svelte";
import { popWord, sound } from "../../sound/sound";
import type { Beat } from "../../animation/beat";
import ActionCard from "./ActionCard.svelte";
import { bankSpot, opposite, type Direction } from "./geometry";
import { hold, Mover, type Of } from "./mover";
import { FROG_ACTIONS, heldFrogs, labelOf, signed } from "./names";
import Pawn from "./Pawn.svelte";
import type { Scene, TopFrogEvent } from "./types";

export const STEPS = ["reveal", "leaps", "rests", "other", "squanders", "catches", "refill"] as const;
export type Step = (typeof STEPS)[number];

/** The step that an event begins. Other events belong to the step under way. */
const STEP_OF: Partial<Record<TopFrogEvent["type"], Step>> = {
  revealed: "reveal",
  leapt: "leaps",
  rested: "rests",
  squandered: "squanders",
  won_squander: "squanders",
  caught: "catches",
  arrived: "refill",
};

/** The step in which a round stopped for a choice. */
const STEP_OF_STAGE: Partial<Record<string, Step>> = {
  leaps: "leaps",
  rests: "rests",
  other_actions: "other",
  squanders: "squanders",
  catches: "catches",
};

export class Acting {
  step: Step | null = $state(null);
  /** Whom the event is about. */
  seats: number[] = $state([]);
  leaper: number | null = $state(null);
  diving: number | null = $state(null);
  bump: { seat: number; direction: Direction } | null = $state(null);
  squandered: number | null = $state(null);

  #scene: () => Scene;

  constructor(scene: () => Scene) {
    this.#scene = scene;
  }

  done = (): void => {
    this.step = null;
    this.#clear();
  };

  play = async (event: TopFrogEvent, beat: Beat<TopFrogView, TopFrogEvent>): Promise<void> => {
    this.#clear();
    const source = "source" in event ? event.source : null;
    const isOther = this.#scene().catalogue.actions.some(({ name, kind }) => name === source && kind === "other");
    this.step = STEP_OF[event.type] ?? (isOther ? "other" : this.step) ?? STEP_OF_STAGE[beat.view.stage] ?? null;
    this.seats = "seats" in event ? event.seats : "seat" in event && event.seat !== null ? [event.seat] : [];
    if (beat.view.round > 0 || event.type === "round_began") await this.#act(event, beat);
  };

  #clear(): void {
    this.seats = [];
    this.leaper = this.diving = this.bump = this.squandered = null;
  }

  async #act(event: TopFrogEvent, beat: Beat<TopFrogView, TopFrogEvent>): Promise<unknown> {
    const { catalogue, table } = this.#scene();
    const move = new Mover(beat, catalogue);
    switch (event.type) {
      case "round_began":
        this.step = null;
        await beat.show(beat.next);
        return event.last && sound("fanfare", { at: "round", word: phrase("top_frog_board-pop-last-round") });
      case "chose":
        return sound("card");
      case "spent":
        await move.gnats(1, [`purse ${event.seat}`], [`pawn ${event.seat}`], (v) => v.seats[event.seat].gnats--);
        return move.takeBack(event.seat, [event.card]);
      case "revealed":
        sound("card", { at: "pond", word: phrase("top_frog_board-pop-reveal") });
        await move.show((view) => {
          view.phase = "regain";
          view.seats.forEach((player, seat) => {
            player.play = event.plays[seat];
            if (player.play.card !== null) return;
            const held = heldFrogs(player);
            [player.deciding] = held.splice(FROG_ACTIONS.indexOf(player.play.action), 1);
            hold(player, held);
          });
        });
        return beat.wait(700 + 60 * event.plays.length);
      case "leapt":
        return this.#leap(event, beat);
      case "took_back":
        return move.takeBack(event.seat, event.cards);
      case "rested":
        sound("snore", { at: `pawn ${event.seat}` });
        await move.takeBack(event.seat, event.cards);
        await move.earn(event.seat, event.gnats, [`pawn ${event.seat}`]);
        return beat.wait(350);
      case "squandered":
        this.squandered = event.space;
        sound("splash", { at: `space ${event.space}`, word: phrase("top_frog_board-pop-squandered") });
        await beat.wait(650);
        await move.show((view) => event.seats.forEach((seat) => (view.seats[seat].aim = null)));
        return move.drop(1, [`space ${event.space}`], event.gnats_on);
      case "won_squander":
        this.squandered = event.space;
        sound("splash");
        await beat.wait(650);
        this.seats = [event.seat];
        sound("token", {
          at: `space ${event.space}`,
          word: phrase("top_frog_board-pop-wins", { name: table.seats[event.seat].name }),
        });
        await move.show((view) => event.seats.forEach((seat) => seat === event.seat || (view.seats[seat].aim = null)));
        return beat.wait(500);
      case "aimed":
        sound("tongue", { at: `space ${event.space}`, word: labelOf(catalogue, event.source) });
        await move.show((view) => (view.seats[event.seat].aim = event.space));
        return beat.wait(600);
      case "pawn_moved":
        return this.#movePawn(event, beat);
      case "looked":
        return move.look(event);
      case "fished":
      case "drew":
        return move.takeCard(event);
      case "took_frog":
        return move.takeFrog(event);
      case "moved_frog":
        return move.moveFrog(event);
      case "swapped":
        return move.swap(event);
      case "passed_up":
        sound("tick", { at: `seat ${event.seat}`, word: phrase("top_frog_board-pop-no") });
        return beat.wait(350);
      case "keeps_played":
        sound("card", { at: `seat ${event.seat}`, word: labelOf(catalogue, event.source) });
        return beat.wait(250);
      case "none_left":
        sound("wrong", {
          at: `seat ${event.seat}`,
          word: phrase("top_frog_board-pop-none-left", { name: catalogue.actions[event.card].label }),
        });
        return beat.wait(350);
      case "caught":
        return move.catch(event);
      case "went_under":
        return move.goUnder(event);
      case "placed":
      case "slid":
        await move.settle(event.seat, event.card, `stack ${event.seat} ${event.stack}`, (view) =>
          view.seats[event.seat].stacks[event.stack].frogs[event.type === "slid" ? "unshift" : "push"](event.card),
        );
        return sound("plop");
      case "held":
        sound("card");
        return move.settle(event.seat, event.card, `seat ${event.seat}`, ({ seats }) =>
          hold(seats[event.seat], [...heldFrogs(seats[event.seat]), event.card].slice(-2)),
        );
      case "hat_taken":
        return move.takeHat(event);
      case "gained": {
        const { seat, gnats, from_seat: victim, from_spaces: spaces } = event;
        popWord(labelOf(catalogue, event.source), `seat ${seat}`);
        const from = victim === null ? spaces.map((space) => `gnats ${space}`) : [`purse ${victim}`];
        return move.earn(seat, gnats, from.length ? from : [`pawn ${seat}`], (view) => {
          if (victim !== null) view.seats[victim].gnats -= gnats;
          for (const space of spaces) view.pond[space].gnats = 0;
        });
      }
      case "lost":
        popWord(labelOf(catalogue, event.source), `seat ${event.seat}`);
        return move.gnats(
          event.gnats,
          [`purse ${event.seat}`],
          ["deck"],
          (v) => (v.seats[event.seat].gnats -= event.gnats),
        );
      case "dropped": {
        const from = event.from_spaces.map((space) => `gnats ${space}`);
        return move.drop(event.gnats, from.length ? from : ["deck"], event.spaces, (view) => {
          for (const space of event.from_spaces) view.pond[space].gnats = 0;
        });
      }
      case "got": {
        const face = catalogue.actions[event.card];
        sound("token", { at: `seat ${event.seat}`, word: face.label });
        await beat.fly("deck", `discards ${event.seat}`, {
          picture: picture(ActionCard, { face }),
          width: 48,
          arc: 0.5,
        });
        return move.show((view) => view.seats[event.seat].hand.push(event.card));
      }
      case "arrived":
        return move.arrive(event);
      case "scored":
        await move.show((view) => Object.assign(view.seats[event.seat], { pad: event.pad, score: event.score }));
        sound("token", {
          at: `seat ${event.seat}`,
          word: phrase("top_frog_board-pop-pad", {
            name: catalogue.pads[event.pad].label,
            gain: signed(event.score.pad),
          }),
        });
        return beat.wait(250);
      // The set-up is shown at once, and the page shows the result.
      case "laid_out":
      case "pads_dealt":
      case "pad_kept":
      case "game_ended":
        return;
      default:
        return event satisfies never;
    }
  }

  async #movePawn({ seat, pawn, end, source }: Of<"pawn_moved">, beat: Beat<TopFrogView>): Promise<void> {
    const [spot, pushed] = [`pawn ${pawn}`, pawn !== seat];
    this.leaper = pawn;
    this.seats = [pawn];
    sound(pushed ? "bump" : "hop", { at: spot, word: labelOf(this.#scene().catalogue, source) });
    await beat.show((view) => void (view.seats[pawn].space = end));
    await beat.arrive(spot, spot, { arc: pushed ? 0 : 1.5, ms: 450 });
  }

  async #leap(
    { seat, direction, start, end, blocked, whirlpool }: Of<"leapt">,
    beat: Beat<TopFrogView>,
  ): Promise<void> {
    const { catalogue, table } = this.#scene();
    const [pawn, edge] = [`pawn ${seat}`, bankSpot(catalogue, start, direction)];
    if (blocked) {
      this.bump = { seat, direction };
      sound("bump", { at: edge, word: phrase("top_frog_board-pop-blocked") });
      return beat.wait(500);
    }
    this.leaper = seat;
    if (whirlpool) {
      sound("whirl", { at: edge });
      this.diving = seat;
      await beat.fly(pawn, edge, { picture: picture(Pawn, { table, seat }), arc: 0.5, fade: true, ms: 300 });
      this.diving = null;
    } else sound("hop", { semitones: seat * 2 });
    await beat.show((view) => void (view.seats[seat].space = end));
    await beat.arrive(whirlpool ? bankSpot(catalogue, end, opposite(direction)) : pawn, pawn, { arc: 1, ms: 380 });
  }
}
