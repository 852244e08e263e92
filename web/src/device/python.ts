/** The page's end of a Python worker. */

import type { Incoming } from "./python.worker";

export class Python<Outcome> {
  #worker: Worker;

  /** Events may be sent at once: they wait until Python has started. After a failure the worker is gone. */
  constructor(
    module: string,
    files: Record<string, Blob>,
    heard: (outcome: Outcome) => void,
    failed: (why: string) => void,
  ) {
    const fail = (why: string) => {
      console.error(why);
      this.stop();
      failed(why);
    };
    this.#worker = new Worker(new URL("./python.worker.ts", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => ("outcome" in data ? heard(data.outcome) : fail(data.failure));
    this.#worker.onerror = ({ message }) => fail(message ?? "The worker couldn't be loaded.");
    this.send({ begin: { module: `pondside.device.${module}`, files } });
  }

  send(message: Incoming): void {
    this.#worker.postMessage(message);
  }

  stop(): void {
    this.#worker.onmessage = null;
    this.#worker.terminate();
  }
}
