/** The socket. It reconnects by itself, even from a connection that only looks open. */

import ReconnectingWebSocket from "partysocket/ws";
import type { Protocol } from "../protocol";

export type Message = Protocol["message"];
export type Request = Protocol["request"];

const QUIET_MS = 1100;
const PATIENCE_MS = 1200;

interface Listener {
  opened(): void;
  lost(): void;
  heard(message: Message): void;
}

export class Line {
  #socket: ReconnectingWebSocket;
  #timer = 0;
  #attempts = 0;
  #began = 0;
  /** How long the connection took to open. A slow link gets that much longer to answer. */
  #slowness = 0;

  constructor(listener: Listener) {
    const address = new URL("ws", location.href).href.replace(/^http/, "ws");
    const attempts = () => this.#attempts;
    const connect = () => {
      this.#attempts++;
      this.#began = performance.now();
      return address;
    };
    this.#socket = new ReconnectingWebSocket(connect, [], {
      minReconnectionDelay: 250,
      maxReconnectionDelay: 500,
      maxEnqueuedMessages: 0,
      // Short tries find a network that has come back; an occasional long one gets through a very slow one.
      get connectionTimeout() {
        return attempts() % 6 ? 2000 : 8000;
      },
    });
    this.#socket.onopen = () => {
      this.#attempts = 0;
      this.#slowness = performance.now() - this.#began;
      this.#watch(QUIET_MS);
      listener.opened();
    };
    this.#socket.onclose = () => {
      clearTimeout(this.#timer);
      listener.lost();
    };
    this.#socket.onmessage = (event) => {
      this.#watch(QUIET_MS);
      listener.heard(JSON.parse(event.data));
    };
    for (const event of ["online", "offline", "pageshow", "visibilitychange"]) {
      addEventListener(event, () => this.#watch(0));
    }
  }

  send(request: Request): void {
    this.#socket.send(JSON.stringify(request));
  }

  /** After a quiet spell, ask for a sign of life. A hidden page's timers are too slow to judge by. */
  #watch(quiet: number): void {
    clearTimeout(this.#timer);
    if (document.hidden || this.#socket.readyState !== WebSocket.OPEN) return;
    this.#timer = setTimeout(() => {
      this.send({ type: "ping" });
      this.#timer = setTimeout(() => this.#socket.reconnect(), PATIENCE_MS + this.#slowness);
    }, quiet);
  }
}
