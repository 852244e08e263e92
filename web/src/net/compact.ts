/** The socket's compact form: a binary frame is a message, deflated with the previous binary one as its dictionary. */

import { inflateSync } from "fflate";

/** The subprotocol that asks for it. */
export const COMPACT = "pondside.deflate";

const decoder = new TextDecoder();

/** Reads the frames of one connection, in order. */
export class Inflater {
  #previous: Uint8Array = new Uint8Array();

  text(frame: string | ArrayBuffer): string {
    if (typeof frame === "string") return frame;
    this.#previous = inflateSync(new Uint8Array(frame), { dictionary: this.#previous });
    return decoder.decode(this.#previous);
  }
}
