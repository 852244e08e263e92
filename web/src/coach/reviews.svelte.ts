/** The coach's reviews of one record, each asked for once. */

import { SvelteMap } from "svelte/reactivity";
import { announce } from "../access/announce";
import { phrase } from "../i18n/language.svelte";
import type { Faults, Review } from "../protocol";
import { sendRecord } from "../upload/send";

export class Reviews {
  #record: Blob;
  #seats = new SvelteMap<number, Review | Faults | "waiting">();

  constructor(record: Blob) {
    this.#record = record;
  }

  of(seat: number): Review | Faults | "waiting" | undefined {
    return this.#seats.get(seat);
  }

  async ask(seat: number): Promise<void> {
    const known = this.of(seat);
    if (known === "waiting" || (known && "points" in known)) return;
    this.#seats.set(seat, "waiting");
    const answer = await sendRecord<Review>(`reviews?seat=${seat}`, this.#record);
    this.#seats.set(seat, answer);
    announce("faults" in answer ? answer.faults[0].message : phrase("coach-ready"));
  }
}
