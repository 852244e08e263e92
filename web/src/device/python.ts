/** The page's end of a Python worker. */

import { keepBytecode } from "./downloads";
import type { Incoming } from "./python.worker";
import { status } from "./status.svelte";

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
    this.#worker.onmessage = ({ data }) => {
      if ("outcome" in data) heard(data.outcome);
      else if ("woken" in data) status.woken = data.woken;
      else if ("bytecode" in data) keepBytecode(files, data.bytecode);
      else fail(data.failure);
    };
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
