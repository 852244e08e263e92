/** Sets up the service worker, and moves to a new version of the site when the page says that it may. */

import { language } from "../i18n/language.svelte";
import { status } from "./status.svelte";

export class Offline {
  #registration: ServiceWorkerRegistration | null = null;
  #mayReload: () => boolean;

  constructor(mayReload: () => boolean) {
    this.#mayReload = mayReload;
    if (!navigator.serviceWorker) status.offline = "impossible";
    else if (navigator.serviceWorker.controller) status.offline = "ready";
  }

  /** Look for a new version, or try again to store the first. Call it once the engine is here, or that comes twice. */
  async check(): Promise<void> {
    if (status.offline === "impossible") return;
    try {
      if (this.#registration?.active) await this.#registration.update();
      else this.#follow(await navigator.serviceWorker.register("service-worker.js"));
    } catch {
      if (status.offline !== "ready") status.offline = "failed";
    }
    this.#review();
  }

  #follow(registration: ServiceWorkerRegistration): void {
    this.#registration = registration;
    const watch = () => {
      for (const worker of [registration.installing, registration.waiting]) {
        worker?.addEventListener("statechange", () => this.#review());
      }
    };
    registration.onupdatefound = watch;
    watch();
  }

  #review(): void {
    if (!this.#registration) return;
    const { active, waiting, installing } = this.#registration;
    status.offline = active ? "ready" : (waiting ?? installing) ? "preparing" : "failed";
    if (!active || !waiting) return;
    const takeOver = this.#mayReload();
    if (takeOver) waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    // The language may have been chosen since that version was stored.
    waiting.postMessage({ language: language.code, takeOver });
  }
}
