/** How the page reaches its tables: on a server through a socket, or in a worker on this very device. */

import type { Protocol } from "../protocol";

export type Message = Protocol["message"];
export type Request = Protocol["request"];

export interface Listener {
  /** A new connection is ready for its hello. */
  opened(): void;
  lost(): void;
  heard(message: Message): void;
}

export interface Transport {
  send(request: Request): void;
  /** Get a file, or post one, at one of the protocol's relative addresses, such as "replays". */
  fetch(address: string, body?: ArrayBuffer): Promise<Response>;
}

/** Whether this is the static site, whose tables run on this device. No other device can reach them. */
export const onDevice = document.documentElement.hasAttribute("data-on-device");
