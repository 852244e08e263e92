/** The second worker, for searches, hints and files. It starts when first wanted, and afresh after a failure. */

import { download, SPREADSHEETS } from "./downloads";
import { Python } from "./python";
import { site } from "./site";

export interface Order {
  job: Uint8Array;
  spreadsheets: boolean;
}

/** Far more than any job should take on a slow phone. */
const DEADLINE_MS = 120_000;

export class Thinker {
  #files: Record<string, Blob>;
  #done: (answer?: Uint8Array) => void;
  #python: Python<{ answer: Uint8Array }> | null = null;
  #hasSpreadsheets = false;
  #deadline = 0;

  /** `done` is called once for each order, with no answer if it failed. Give it one order at a time. */
  constructor(files: Record<string, Blob>, done: (answer?: Uint8Array) => void) {
    this.#files = files;
    this.#done = done;
  }

  wake(): Python<unknown> {
    return (this.#python ??= new Python(
      "thinker",
      this.#files,
      ({ answer }) => this.#finish(answer),
      () => this.#fail(),
    ));
  }

  async take({ job, spreadsheets }: Order): Promise<void> {
    this.wake();
    const wanted = spreadsheets && !this.#hasSpreadsheets;
    const bundle = wanted && (await download(site.engine[SPREADSHEETS]).catch(() => null));
    if (bundle === null) return this.#done();
    if (bundle) this.wake().send({ bundle });
    this.#hasSpreadsheets ||= wanted;
    this.wake().send({ event: { job } });
    this.#deadline = setTimeout(() => this.#fail(), DEADLINE_MS);
  }

  stop(): void {
    this.#python?.stop();
    this.#python = null;
    this.#hasSpreadsheets = false;
  }

  #fail(): void {
    this.stop();
    if (this.#deadline) this.#finish();
  }

  #finish(answer?: Uint8Array): void {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    this.#done(answer);
  }
}
