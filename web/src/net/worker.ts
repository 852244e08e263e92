/** The transport to tables that run on this device. Whatever they say is held back until it has been stored. */

import { downloadEngine } from "../device/downloads";
import { keepList, lastList } from "../device/lastList";
import { Python } from "../device/python";
import { Saves, TakenOver, type Block } from "../device/saves";
import { site } from "../device/site";
import { status, type Trouble } from "../device/status.svelte";
import { Thinker, type Order } from "../device/thinker";
import { phrase, type Words } from "../i18n/language.svelte";
import type { Listener, Message, Request, Transport } from "./transport";

/** As `pondside.device.host` gives it. */
interface Outcome {
  unreadable?: Words;
  blocks: [number, Block][];
  messages: string[];
  responses: [number, { status: number; body: Block; name: string }][];
  order?: Order;
  listing?: string;
}

/** Whether the start page's list may be different after this. */
const changesList = (message: Message) =>
  message.type === "games" || message.type === "table" || (message.type === "game" && !!message.ending);

export class WorkerTransport implements Transport {
  #listener: Listener;
  #saves = new Saves(() => status.saving && this.#stop("elsewhere"));
  #files: Record<string, Blob> | null = null;
  #tables: Python<Outcome> | null = null;
  #thinker: Thinker | null = null;
  /** What was asked before the tables had opened. */
  #early: object[] = [];
  #unshown: Outcome[] = [];
  #writing = false;
  #connected = true;
  #unanswered = new Set<number>();
  #fetches = 0;
  #fetching = new Map<number, (response: Response) => void>();

  constructor(listener: Listener) {
    this.#listener = listener;
    queueMicrotask(() => listener.opened());
    this.#open();
  }

  send(request: Request): void {
    const routine = request.type === "leave" || request.type === "list";
    if (request.id && !routine) {
      this.#unanswered.add(request.id);
      status.awaited = true;
    }
    const hello = request.type === "hello";
    this.#pass({ type: "request", text: JSON.stringify(hello ? { ...request, token: site.welcome.token } : request) });
    // The welcome is known in advance, so the start page needn't wait. The browser's token is for servers, and stays.
    if (hello) this.#listener.heard({ ...site.welcome, token: request.token ?? "" });
    const list = request.type === "list" && !status.ready && lastList();
    if (list) this.#listener.heard(list);
    if (request.type === "dismiss") this.#pass({ type: "listing" });
  }

  fetch(address: string, body?: ArrayBuffer): Promise<Response> {
    return this.#ask({ type: "fetch", address, body });
  }

  /** Add the games of an exported file. The table is left. */
  import(file: ArrayBuffer): Promise<Response> {
    return this.#ask({ type: "import", body: file });
  }

  export(): Blob {
    return this.#saves.file();
  }

  /** Whether a reload now would interrupt nothing. */
  get idle(): boolean {
    return status.ready && status.saving && !status.trouble && !this.#fetching.size && !this.#unanswered.size;
  }

  /** Go on after trouble with a download or with storage. */
  retry(saving: boolean): void {
    status.trouble = null;
    status.saving = saving;
    if (this.#tables) this.#show();
    else this.#open();
  }

  #ask(event: object): Promise<Response> {
    const id = ++this.#fetches;
    status.awaited = true;
    this.#pass({ ...event, id });
    return new Promise((resolve) => this.#fetching.set(id, resolve));
  }

  #pass(event: object): void {
    if (!status.ready) this.#early.push(event);
    else this.#tables?.send({ event });
  }

  async #open(): Promise<void> {
    if (!status.saving) this.#saves.forget();
    const [files, saves] = await Promise.allSettled([
      this.#files ?? downloadEngine((share) => (status.downloaded = share)),
      status.saving && this.#saves.open(),
    ]);
    if (status.trouble) return;
    if (files.status === "rejected") return this.#stop("download");
    this.#files = files.value;
    if (saves.status === "rejected") return this.#stop("refused");
    const image = await this.#saves.file().arrayBuffer();
    this.#thinker = new Thinker(files.value, (answer) => this.#pass({ type: "done", answer }));
    this.#tables = new Python(
      "host",
      files.value,
      (outcome) => this.#hear(outcome),
      () => this.#stop("engine"),
    );
    this.#tables.send({ event: { type: "open", image } });
  }

  #stop(kind: Trouble, detail?: Words): void {
    this.#tables?.stop();
    this.#thinker?.stop();
    this.#tables = null;
    this.#unshown = [];
    status.trouble = { kind, detail };
  }

  #hear(outcome: Outcome): void {
    if (outcome.unreadable) return this.#stop("unreadable", outcome.unreadable);
    if (!status.ready) {
      status.ready = true;
      this.#early.splice(0).forEach((event) => this.#pass(event));
    }
    if (outcome.order) this.#thinker?.take(outcome.order);
    this.#saves.change(outcome.blocks);
    this.#unshown.push(outcome);
    this.#show();
  }

  async #show(): Promise<void> {
    if (this.#writing || status.trouble) return;
    const count = this.#unshown.length;
    this.#writing = true;
    try {
      if (status.saving) await this.#saves.write();
    } catch (error) {
      return error instanceof TakenOver ? this.#stop("elsewhere") : this.#pause();
    } finally {
      this.#writing = false;
    }
    for (const outcome of this.#unshown.splice(0, count)) this.#deliver(outcome);
    if (this.#unshown.length) this.#show();
    else if (!this.#connected) {
      this.#connected = true;
      this.#listener.opened();
    }
  }

  /** The table waits, as it does for a lost connection, and the page is told everything afresh when it is back. */
  #pause(): void {
    status.trouble ??= { kind: "full" };
    this.#connected = false;
    this.#unanswered.clear();
    this.#pass({ type: "hang_up" });
    this.#listener.lost();
  }

  #deliver({ messages, responses, listing }: Outcome): void {
    if (listing && status.saving) keepList(listing);
    for (const text of this.#connected ? messages : []) {
      const message: Message = JSON.parse(text);
      if ("id" in message && message.id) this.#unanswered.delete(message.id);
      if (message.type === "refused" && message.why === "no_table") message.reason = phrase("device-game-not-here");
      if (changesList(message)) this.#pass({ type: "listing" });
      if (message.type !== "welcome") this.#listener.heard(message);
      // A search or a hint may be wanted soon. Until now, the first card had the processor to itself.
      if (message.type === "game") this.#thinker?.wake();
    }
    for (const [id, { status, body, name }] of responses) {
      const headers = name ? { "Content-Disposition": `attachment; filename="${name}"` } : undefined;
      this.#fetching.get(id)?.(new Response(body, { status, headers }));
      this.#fetching.delete(id);
    }
  }
}
