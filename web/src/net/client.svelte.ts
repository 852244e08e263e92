/** All that the page knows, kept in step with the server. */

import { SvelteMap } from "svelte/reactivity";
import { announce } from "../access/announce";
import { phrase, type Words } from "../i18n/language.svelte";
import { notices } from "../notices/notices.svelte";
import type { Act, GameEntry, HandoverTicket, Refused, SeatInfo, TableMessage, Welcome } from "../protocol";
import { isolated } from "../shared/words";
import { readAddress, replaceCode } from "./address";
import { GameState } from "./game.svelte";
import { reactionWords } from "./reactions";
import { recall, remember } from "./storage";
import { onDevice, type Listener, type Message, type Request, type Transport } from "./transport";

const REACTION_MS = 2500;
const LOST: Refused = {
  type: "refused",
  id: null,
  why: "not_now",
  reason: phrase(onDevice ? "device-not-saved" : "table-unreachable"),
};

/** An entry of this device's list of games. */
export interface Entry extends GameEntry {
  /** It is a table between games. */
  lobby?: boolean;
  /** It has been dismissed since the list came. */
  dismissed?: boolean;
}

/** The page puts players' names into many sentences, so they are made safe for that as they arrive. */
function withIsolatedNames(table: TableMessage): TableMessage {
  const named = <Named extends { name: string }>(item: Named) => ({ ...item, name: isolated(item.name) });
  return {
    ...table,
    seats: table.seats.map((seat) => ({ ...named(seat), stand_in: seat.stand_in && isolated(seat.stand_in) })),
    requests: table.requests.map(named),
    removed: table.removed.map(named),
  };
}

class Client {
  welcome: Welcome | null = $state.raw(null);
  lost = $state(false);
  /** The table that the address names. */
  code = $state(readAddress().code);
  /** Only on the "table" page is this device at that table. The others follow it as a spectator would. */
  page = $state(readAddress().page);
  table: TableMessage | null = $state.raw(null);
  game: GameState | null = $state.raw(null);
  /** Why that table can't be opened. */
  shut: Words | null = $state(null);
  /** This device's lobbies and unfinished games, the newest first. */
  unfinished: Entry[] = $state([]);
  finished: Entry[] = $state([]);
  /** Whether a game is under way at the table that a replay follows. */
  playedOn = $state(false);
  reactions: Record<number, { text: Words } | undefined> = $state({});
  /** The action that hasn't been answered. It is sent again after a reconnection: repeats are harmless. */
  unanswered: Act | null = $state.raw(null);
  /** Why this device didn't get the seat that it asked for. */
  seatRefusal: Words | null = $state(null);
  handover: HandoverTicket | null = $state.raw(null);

  /** For each code that has been replaced, its successor. The browser's history may still hold the old one. */
  #newCodes = new SvelteMap<string | null, string>();
  #visits = 0;
  #transport!: Transport;
  #greeted = false;
  #creating = false;
  #requests = 0;
  #waiting: Record<number, (refusal: Refused | null) => void> = {};

  constructor() {
    addEventListener("hashchange", () => {
      for (let newer; (newer = this.#newCodes.get(readAddress().code));) replaceCode(newer);
      const { page, code, ticket } = readAddress();
      if (page === this.page && code === this.code && !ticket) return;
      this.page = page;
      this.code = code;
      this.playedOn = false;
      this.table = this.game = this.shut = this.unanswered = this.seatRefusal = null;
      this.#enter();
    });
  }

  say(text: Words): void {
    notices.say(text);
  }

  /** Whether the request was carried out. If not, the reason is shown; if so, an earlier notice goes. */
  async ask(request: Request): Promise<boolean> {
    const earlier = notices.remark;
    const refusal = await this.#send(request);
    if (refusal) this.say(refusal.reason);
    else if (notices.remark === earlier) notices.remark = null;
    return !refusal;
  }

  /** Send a request that the player didn't make, and so needn't hear the answer to. */
  tell(request: Request): void {
    this.#send(request);
  }

  async act(act: Act): Promise<void> {
    this.unanswered = act;
    const refusal = await this.#send(act);
    if (refusal === LOST) return;
    if (this.unanswered === act) this.unanswered = null;
    if (refusal) this.say(refusal.reason);
  }

  #send(request: Request): Promise<Refused | null> {
    if (!this.#greeted) return Promise.resolve(LOST);
    const id = ++this.#requests;
    this.#transport.send({ ...request, id });
    return new Promise((resolve) => (this.#waiting[id] = resolve));
  }

  /** The page calls this once, before it draws anything. */
  connect(open: (listener: Listener) => Transport): void {
    this.#transport = open({ opened: () => this.#greet(), lost: () => this.#lose(), heard: (m) => this.#hear(m) });
  }

  /** Get or post a file. Page code uses this in place of `fetch`, so that it also works without a server. */
  fetch(address: string, body?: ArrayBuffer): Promise<Response> {
    return this.#transport.fetch(`${address}${address.includes("?") ? "&" : "?"}keys=1`, body);
  }

  #greet(): void {
    const token = recall("token");
    this.#transport.send({ type: "hello", token: token && /^[\w-]{43}$/.test(token) ? token : null });
  }

  #lose(): void {
    this.lost = true;
    this.#greeted = false;
    for (const resolve of Object.values(this.#waiting)) resolve(LOST);
    this.#waiting = {};
  }

  async #enter(): Promise<void> {
    const { code, page } = this;
    const visit = ++this.#visits;
    if (!code) {
      this.#send({ type: "leave" });
      this.#send({ type: "list" });
      return;
    }
    const { ticket } = readAddress();
    const refusal = await this.#send(
      page === "table" ? { type: "join", code, ticket } : { type: "follow", code, screen: page === "screen" },
    );
    if (visit !== this.#visits || refusal === LOST) return;
    if (ticket) replaceCode(this.code ?? code);
    if (ticket && refusal) {
      this.seatRefusal = refusal.reason;
      return this.#enter();
    }
    this.shut = refusal?.reason ?? null;
    if (!refusal && this.unanswered) this.act(this.unanswered);
  }

  /** Take an entry off this device's list, or put it back. It gives whether that was done. */
  async dismiss(entry: Entry, undo: boolean): Promise<boolean> {
    const done = await this.ask({ type: "dismiss", code: entry.code, record: entry.record, undo });
    if (done) entry.dismissed = !undo;
    return done;
  }

  /** Open a new table, and go to it. False if that was refused. */
  async create(request: Extract<Request, { type: "create" }>): Promise<boolean> {
    this.#creating = true;
    const opened = await this.ask(request);
    this.#creating = false;
    return opened;
  }

  #tellOfTakeBack({ name, yours }: SeatInfo): void {
    if (yours) this.say(phrase("table-taken-back"));
    else announce(phrase("table-choosing-again", { name }));
  }

  #hear(message: Message): void {
    switch (message.type) {
      case "welcome":
        remember("token", message.token);
        this.welcome = message;
        this.#greeted = true;
        this.lost = false;
        this.#enter();
        break;
      case "ok":
      case "refused":
        if (message.id !== null) {
          this.#waiting[message.id]?.(message.type === "ok" ? null : message);
          delete this.#waiting[message.id];
        } else if (message.type === "refused") this.say(message.reason);
        break;
      case "probe":
        this.#transport.send({ type: "echo", probe: message.probe });
        break;
      case "games":
        this.finished = message.games.filter(({ record }) => record);
        this.unfinished = [
          ...message.games.filter(({ record }) => !record),
          ...message.lobbies.map((entry) => ({ ...entry, lobby: true })),
        ].sort((a, b) => b.begun - a.begun);
        break;
      case "table":
        if (this.#creating && !this.code) location.hash = this.code = message.code;
        if (message.code !== this.code) break;
        // A table's game is drawn for the game that it names, so an earlier one mustn't linger.
        if (message.in_lobby || message.game !== this.table?.game || message.seats.length !== this.table.seats.length) {
          this.game = null;
        }
        this.table = withIsolatedNames(message);
        break;
      case "seat_changed":
        this.say(message.text);
        break;
      case "answer":
        if (message.granted) this.say(message.text);
        else this.seatRefusal = message.text;
        break;
      case "handover":
        this.handover = message;
        break;
      case "new_code":
        this.#newCodes.set(message.old, message.code);
        if (message.old === this.code) replaceCode((this.code = message.code));
        break;
      case "dismissed":
        this.shut = message.reason;
        this.table = this.game = null;
        break;
      case "game":
        this.playedOn = !message.ending;
        if (!this.table || this.page === "replay") break;
        if (message.taken_back !== null) this.#tellOfTakeBack(this.table.seats[message.taken_back]);
        if (this.game?.latest.number === message.number) this.game.update(message);
        else this.game = new GameState(message);
        break;
      case "reaction": {
        const words = reactionWords(message.reaction);
        this.reactions[message.seat] = { text: words };
        announce(phrase("table-reaction-said", { name: this.table?.seats[message.seat]?.name ?? "", words }));
        const shown = this.reactions[message.seat];
        setTimeout(() => this.reactions[message.seat] === shown && delete this.reactions[message.seat], REACTION_MS);
      }
    }
  }
}

export const client = new Client();
