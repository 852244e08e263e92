/**
 * Keeps the tables' database in IndexedDB, as numbered blocks. Each write is whole or doesn't happen.
 *
 * The tab that opened the games last owns them. Every write checks that first, so an older tab can overwrite nothing,
 * even if it was frozen at the time. This layout is a stored format: change it only with a higher `LAYOUT`.
 */

import { STORAGE_NAME } from "./site";

const LAYOUT = 1;
const STORES = ["blocks", "owner"];

export type Block = Uint8Array<ArrayBuffer>;

export class TakenOver extends Error {}

function result<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function completion(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  const opening = indexedDB.open(STORAGE_NAME, LAYOUT);
  opening.onupgradeneeded = () => STORES.forEach((name) => opening.result.createObjectStore(name));
  const database = await result(opening);
  database.onversionchange = () => database.close();
  return database;
}

export class Saves {
  #tab = crypto.getRandomValues(new Uint32Array(2)).join();
  #tabs = new BroadcastChannel(STORAGE_NAME);
  #database: IDBDatabase | null = null;
  /** The database as the engine has it now. */
  #blocks: Block[] = [];
  #unwritten = new Set<number>();

  constructor(onTakenOver: () => void) {
    this.#tabs.onmessage = onTakenOver;
  }

  /** Read the games, and make them this tab's. */
  async open(): Promise<void> {
    this.#database = await connect();
    const transaction = this.#database.transaction(STORES, "readwrite");
    transaction.objectStore("owner").put(this.#tab, "tab");
    const reading = transaction.objectStore("blocks").getAll();
    await completion(transaction);
    this.#blocks = reading.result;
    this.#tabs.postMessage("taken");
  }

  /** The database as a file. */
  file(): Blob {
    return new Blob(this.#blocks, { type: "application/vnd.sqlite3" });
  }

  change(blocks: [number, Block][]): void {
    for (const [number, block] of blocks) {
      this.#blocks[number] = block;
      this.#unwritten.add(number);
    }
  }

  /** Start again with no games, leaving what is stored as it is. Nothing may be written after this. */
  forget(): void {
    this.#blocks = [];
  }

  /** Write what has changed. After a failure it can be called again. */
  async write(): Promise<void> {
    const numbers = [...this.#unwritten];
    if (!numbers.length) return;
    this.#unwritten.clear();
    try {
      this.#database ??= await connect();
      await this.#put(this.#database.transaction(STORES, "readwrite"), numbers);
    } catch (error) {
      numbers.forEach((number) => this.#unwritten.add(number));
      this.#database?.close(); // a browser may have dropped the connection
      this.#database = null;
      throw error;
    }
  }

  async #put(transaction: IDBTransaction, numbers: number[]): Promise<void> {
    // Blocks may change again while this waits, and a mix of two moments would be no database at all.
    const blocks = [...this.#blocks];
    const [owners, stored] = [transaction.objectStore("owner"), transaction.objectStore("blocks")];
    const writing = result(owners.get("tab")).then((owner) => {
      if (owner && owner !== this.#tab) throw new TakenOver();
      // With no owner, the browser has cleared its storage while the page was open.
      if (!owner) owners.put(this.#tab, "tab");
      try {
        for (const number of owner ? numbers : blocks.keys()) stored.put(blocks[number], number);
      } catch (error) {
        transaction.abort();
        throw error;
      }
    });
    await Promise.all([writing, completion(transaction)]);
  }
}
