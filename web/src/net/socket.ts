/** The transport to a server. Its socket reconnects by itself, even from a connection that only looks open. */

import ReconnectingWebSocket from "partysocket/ws";
import { COMPACT, Inflater } from "./compact";
import type { Listener, Request, Transport } from "./transport";

const QUIET_MS = 1100;
const PATIENCE_MS = 1200;
const TRY_MS = 1500;
const SLOW_TRY_MS = 10_000;

export class Socket implements Transport {
  #socket: ReconnectingWebSocket;
  #inflater = new Inflater();
  #timer = 0;
  #knocking = false;
  #slowButThere = false;
  #began = 0;
  /** How long the connection took to open. A slow link gets that much longer to answer. */
  #slowness = 0;

  constructor(listener: Listener) {
    const address = new URL("ws?keys=1", location.href).href.replace(/^http/, "ws");
    const timeout = () => {
      const allowed = this.#slowButThere ? SLOW_TRY_MS : TRY_MS;
      this.#slowButThere = false;
      return allowed;
    };
    const connect = () => {
      this.#began = performance.now();
      return address;
    };
    this.#socket = new ReconnectingWebSocket(connect, [COMPACT], {
      minReconnectionDelay: 250,
      maxReconnectionDelay: 400,
      maxEnqueuedMessages: 0,
      get connectionTimeout() {
        return timeout();
      },
    });
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onerror = ({ message }) => {
      if (message === "TIMEOUT") this.#knock();
    };
    this.#socket.onopen = () => {
      this.#inflater = new Inflater();
      this.#slowButThere = false;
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
      listener.heard(JSON.parse(this.#inflater.text(event.data)));
    };
    for (const event of ["online", "offline", "pageshow", "visibilitychange"]) {
      addEventListener(event, () => this.#watch(0));
    }
  }

  send(request: Request): void {
    this.#socket.send(JSON.stringify(request));
  }

  fetch(address: string, body?: ArrayBuffer): Promise<Response> {
    return fetch(address, body && { method: "POST", body });
  }

  /** Short tries soon find a network that has come back. One that answers HTTP is only slow, and gets a long try. */
  async #knock(): Promise<void> {
    if (this.#knocking) return;
    this.#knocking = true;
    const answer = await fetch("healthz", { signal: AbortSignal.timeout(SLOW_TRY_MS) }).catch(() => null);
    this.#slowButThere = !!answer?.ok && this.#socket.readyState !== WebSocket.OPEN;
    this.#knocking = false;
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
