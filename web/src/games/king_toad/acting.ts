/** How King Toad's events are acted out. */

import { phrase } from "../../i18n/language.svelte";
import type { KingToadView, Protocol } from "../../protocol";
import { picture } from "../../shared/enlarge.svelte";
import { settings } from "../../shared/settings.svelte";
import { range } from "../../shared/words";
import { sound } from "../../sound/sound";
import type { Beat } from "../../animation/beat";
import { arrive, find } from "../../animation/travel";
import Card from "./art/Card.svelte";
import { FACES } from "./art/faces";
import Toadken from "./art/Toadken.svelte";
import type { Call } from "./call.svelte";

type KingToadEvent = Protocol["king_toad_event"];
type Moment = Beat<KingToadView, KingToadEvent>;

const BACK = picture(Card, {});

/** Where a seat holds a card. */
function spotOf(view: KingToadView, seat: number, face: string | null): string {
  return seat === view.seat ? `hand ${face}` : `cards ${seat}`;
}

function leaveHand(view: KingToadView, seat: number, face: string): void {
  view.seats[seat].cards--;
  if (seat === view.seat) view.hand.splice(view.hand.indexOf(face), 1);
}

function land(view: KingToadView, face: string): void {
  view.top = face;
  view.play_pile[FACES.indexOf(face)]++;
}

async function play(beat: Moment, seat: number, face: string, ms = 420): Promise<void> {
  await beat.show((view) => leaveHand(view, seat, face));
  await beat.fly(spotOf(beat.view, seat, face), "pile", { picture: picture(Card, { face }), arc: 0.5, ms });
  sound("card");
  await beat.show((view) => land(view, face));
}

/** A live race can't wait for the card, which lands during the first "Ribbit!". */
async function startRace(beat: Moment, seat: number): Promise<void> {
  const from = find(spotOf(beat.view, seat, "K"))?.getBoundingClientRect();
  await beat.show(beat.next);
  const top = find("top card");
  if (from && top && !settings.still) arrive(top, from, 380, { arc: 0.5 });
}

async function retellCall(beat: Moment, call: Call, seat: number, number: number): Promise<void> {
  await play(beat, seat, "K");
  await beat.show((view) => void (view.needed = number));
  if (!beat.ms(1)) return;
  call.begin();
  await beat.wait(700);
  for (const count of range(number)) {
    call.flick(count + 1);
    await beat.wait(450);
  }
  call.roar();
  await beat.wait(600);
  call.end();
}

/** Everyone's card dashes for the pile, and the late ones bounce back. */
async function settleRace(beat: Moment, racers: number[], winner: number, face: string): Promise<void> {
  const card = picture(Card, { face });
  const late = racers
    .filter((seat) => seat !== winner)
    .map(async (seat, place) => {
      const home = spotOf(beat.view, seat, face);
      await beat.wait(120 + place * 70);
      await beat.fly(home, "pile", { picture: card, ms: 260 });
      sound("bump", { at: "pile" });
      await beat.fly("pile", home, { picture: card, arc: 0.8, ms: 480 });
    });
  await Promise.all([play(beat, winner, face, 240), ...late]);
  await beat.wait(500);
}

async function deal(beat: Moment): Promise<void> {
  const { next } = beat;
  const dealt = next.seats.reduce((sum, { cards }) => sum + cards, 0);
  const seats = next.seats.map((seat) => ({ ...seat, cards: 0 }));
  await beat.show({ ...next, hand: [], seats, draw_pile: next.draw_pile + dealt });
  sound("shuffle", { at: "deck" });
  await Promise.all(
    range(next.seats[0].cards).map(async (round) => {
      const face = next.hand[round];
      await beat.wait(round * 110);
      await Promise.all(seats.map((_, seat) => beat.fly("deck", spotOf(next, seat, face), { picture: BACK, ms: 320 })));
      await beat.show((view) => {
        for (const seat of view.seats) seat.cards++;
        view.draw_pile -= seats.length;
        if (face) view.hand.push(face);
      });
    }),
  );
}

export async function act(event: KingToadEvent, beat: Moment, call: Call, live: boolean): Promise<void> {
  switch (event.type) {
    case "round_began":
      return deal(beat);
    case "played":
      return play(beat, event.seat, `${event.number}`);
    case "called":
      return live ? startRace(beat, event.seat) : retellCall(beat, call, event.seat, event.number);
    case "raced":
      if (event.winner !== null) return settleRace(beat, event.racers, event.winner, `${event.number}`);
      return sound("plop", { at: "king", word: phrase("king_toad-says-puzzled") });
    // A draw holds nothing up: a tap could cut a wait short, and so betray that there was a choice.
    case "reshuffled":
      sound("shuffle", { at: "deck" });
      return void beat.fly("pile", "deck", { picture: BACK, arc: 0.8 });
    case "drew": {
      const own = event.seat === beat.view.seat;
      sound("card");
      const flight = { picture: picture(Card, { face: event.card }), arc: own ? 0 : 0.3 };
      return void beat.fly("deck", spotOf(beat.view, event.seat, event.card), flight);
    }
    case "passed":
      return sound("plop", { at: `seat ${event.seat}`, word: phrase("king_toad-says-pass") });
    case "round_won": {
      const hollow = `token ${event.seat} ${event.tokens}`;
      sound("fanfare");
      await beat.wait(1500);
      await beat.fly("prize", hollow, { picture: picture(Toadken, {}), arc: 0.6, ms: 600 });
      await beat.show((view) => void (view.seats[event.seat].tokens = event.tokens));
      sound("token", { at: hollow });
      return beat.wait(500);
    }
  }
}
