/** Shows a game's messages in order, giving the board a beat for each event. */

import { tick } from "svelte";
import { announce } from "../access/announce";
import type { GameMessage, HouseRules, SeatState, NewsItem } from "../protocol";
import { settings } from "../shared/settings.svelte";
import { hush } from "../sound/sound";
import type { Actor, Beat } from "./beat";
import { arrive, find, fly, landAll, pause, survey } from "./travel";

const KEPT_LINES = 200;
const TRAVEL_MS = 420;
const TEMPO = { slow: 1.6, normal: 1, quick: 0.4, instant: 0 };
/** Beats shorten while a message waits, and take no time once it has waited this long. */
const PATIENCE_MS = 6000;

/** What the animator needs of a game message. One that is `whole` is shown at once, and replaces the log. */
export interface Scene extends Pick<GameMessage, "whole" | "waiting" | "times"> {
  sights: Pick<SeatState, "seat" | "view" | "decision" | "moves" | "news">[];
  race?: GameMessage["race"];
  /** Every seat's own view, when all cards are shown. */
  views?: unknown[] | null;
}

export interface LogLine extends NewsItem {
  key: number;
}

function sightFor<Shown extends Scene>({ sights }: Shown, seat: number | null): Shown["sights"][number] {
  return sights.find((sight) => sight.seat === seat) ?? sights[0];
}

export class Animator<Shown extends Scene = Scene> {
  /** The last scene that has been played to its end. */
  scene: Shown;
  /** The scene whose events are being played. */
  playing: Shown | null = $state.raw(null);
  /** The newest scene. */
  latest: Shown;
  /** Says whether the seat on show may stay so for a scene. If not, the scene is played to a bystander. */
  holder: { keeps(scene: Shown): boolean } | null = null;
  pace: HouseRules["pace"] = "normal";
  actor: Actor<unknown, unknown> | null = null;

  #seat: number | null = $state(null);
  /** An interim view, which is only ever shown to the seat whose view it was made from. */
  #draft: { seat: number | null; view: unknown } | null = $state.raw(null);
  /** For each seat that this device sees, or "null" for a bystander. */
  #logs: Record<string, LogLine[]> = $state.raw({});
  #lines = 0;
  #queue: { scene: Shown; came: number }[] = [];
  #running = false;
  /** Until this scene is reached, nothing takes any time. */
  #hurryTo: Shown | null = null;
  #spots: ReturnType<typeof survey> | null = null;

  constructor(first: Shown) {
    this.scene = $state.raw(first);
    this.latest = $state.raw(first);
    for (const { seat, news } of first.sights) this.#log(seat, news);
  }

  /** Whose sight is on show, where a scene has several. */
  get seat(): number | null {
    return this.#seat;
  }

  /** What was still to be played to the last seat is skipped. */
  showSeat(seat: number | null): void {
    if (seat !== this.#seat) this.skip();
    this.#seat = seat;
  }

  sightOf(scene: Shown): Shown["sights"][number] {
    return sightFor(scene, this.#seat);
  }

  get view(): unknown {
    return this.#viewFor(this.#seat);
  }

  #viewFor(seat: number | null): unknown {
    return this.#draft?.seat === seat ? this.#draft.view : sightFor(this.scene, seat).view;
  }

  get history(): LogLine[] {
    return this.#logs[`${this.sightOf(this.scene).seat}`] ?? [];
  }

  push(scene: Shown): void {
    // A race runs on the clock, so nothing may stand before it.
    if (scene.race) this.#hurry(scene);
    else if (scene.whole) this.skip();
    this.latest = scene;
    this.#queue.push({ scene, came: performance.now() });
    if (!this.#running) this.#run();
  }

  /** Go straight to the newest scene. It is on show before the browser's next event. */
  skip(): void {
    if (this.#running) this.#hurry(this.latest);
  }

  #hurry(to: Shown): void {
    this.#hurryTo = to;
    landAll();
  }

  #scaled(ms: number): number {
    return settings.still ? 0 : this.#paced(ms);
  }

  #paced(ms: number): number {
    if (this.#hurryTo || document.hidden) return 0;
    const waited = this.#queue.length ? performance.now() - this.#queue[0].came : 0;
    return ms * TEMPO[this.pace] * Math.max(0, 1 - waited / PATIENCE_MS);
  }

  #log(seat: number | null, news: NewsItem[]): void {
    const lines = [...(this.#logs[`${seat}`] ?? []), ...news.map((told) => ({ ...told, key: this.#lines++ }))];
    this.#logs = { ...this.#logs, [`${seat}`]: lines.slice(-KEPT_LINES) };
  }

  async #run(): Promise<void> {
    this.#running = true;
    for (let next; (next = this.#queue.shift());) await this.#play(next.scene);
    this.#running = false;
  }

  async #play(scene: Shown): Promise<void> {
    if (this.#seat !== null && !this.holder?.keeps(scene)) {
      this.playing = scene;
      this.#seat = null;
      await tick(); // the bystander's board becomes the actor
    }
    const seat = this.#seat;
    const own = scene.whole ? null : this.sightOf(scene);
    if (own?.news.length) {
      this.playing = scene;
      const beat = this.#beat(own, seat);
      for (const told of own.news) {
        this.#log(own.seat, [told]);
        if (seat !== this.#seat) continue;
        announce(told.text);
        hush(document.hidden || (this.#hurryTo !== null && !scene.race));
        try {
          // That time ran out is the table's news, which no board acts out.
          if ((told.event as { type: string }).type !== "time_up") await this.actor?.play(told.event, beat);
        } catch (fault) {
          reportError(fault); // and the game goes on
        }
      }
      hush(false);
    }
    await this.#change(() => {
      if (scene.whole) this.#logs = {};
      for (const sight of scene.sights) if (sight !== own) this.#log(sight.seat, sight.news);
      this.scene = scene;
      this.playing = this.#draft = null;
      this.actor?.done?.();
    });
    if (this.#hurryTo === scene) this.#hurryTo = null;
  }

  /** Each `data-card` glides from where it was; a new one, from the spot that its `data-from` names. */
  async #change(change: () => void): Promise<void> {
    const ms = this.#scaled(TRAVEL_MS);
    const cards = ms ? survey("card") : null;
    this.#spots = ms ? survey("spot") : null;
    change();
    await tick();
    if (!cards || this.#hurryTo) return;
    for (const card of document.querySelectorAll<HTMLElement>("[data-card]")) {
      const from = cards.get(card.dataset.card) ?? this.#spots?.get(card.dataset.from);
      if (from) arrive(card, from, ms);
    }
  }

  #beat({ view: next, news }: Scene["sights"][number], seat: number | null): Beat<unknown> {
    const shown = () => this.#viewFor(seat);
    return {
      get view() {
        return shown();
      },
      next,
      events: news.map(({ event }) => event),
      readingMs: (ms) => this.#paced(ms),
      ms: (ms) => this.#scaled(ms),
      show: (change) => {
        const draft = structuredClone(shown());
        const view = typeof change === "function" ? (change(draft) ?? draft) : change;
        return this.#change(() => (this.#draft = { seat, view }));
      },
      wait: (ms) => pause(this.#scaled(ms)),
      arrive: async (from, to, flight) => {
        const ms = this.#scaled(flight?.ms ?? TRAVEL_MS);
        if (!ms) return; // before anything is measured, which would force a layout
        const start = (typeof from === "string" && this.#spots?.get(from)) || find(from)?.getBoundingClientRect();
        const element = find(to);
        if (start && element) await arrive(element, start, ms, flight);
      },
      fly: (from, to, flight) => fly(from, to, this.#scaled(flight?.ms ?? TRAVEL_MS), flight),
    };
  }
}
