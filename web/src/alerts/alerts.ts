/** Calls a player who isn't looking: by vibration, and by a notification while the page is out of sight. */

import { settings } from "../shared/settings.svelte";

const PULSES_MS = [120, 80, 120];
/** Someone who has touched the page this recently is looking at it. */
const ATTENTIVE_MS = 3000;

export const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;
/** Browsers allow notifications only over HTTPS, or on the server's own computer. */
export const canNotify = "Notification" in window && "serviceWorker" in navigator;

/** A browser refuses to vibrate before the page's first touch. */
let touched = Infinity;
for (const touch of ["pointerup", "keydown"]) addEventListener(touch, () => (touched = performance.now()), true);

export const isNotifying = () => canNotify && settings.chosen.notify === "on" && Notification.permission === "granted";

/** The worker that shows notifications, once it is ready to. */
async function notifier(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register("alerts/worker.js");
  const starting = registration.installing ?? registration.waiting;
  while (!registration.active && starting && starting.state !== "redundant") {
    await new Promise((changed) => starting.addEventListener("statechange", changed, { once: true }));
  }
  return registration;
}

/** Call the player. The returned function withdraws the notification, as looking at the page does. */
export function alertPlayer(title: string, body: string): () => void {
  if (canVibrate && settings.chosen.vibrate === "on" && performance.now() - touched > ATTENTIVE_MS) {
    navigator.vibrate(PULSES_MS);
  }
  if (!document.hidden || !isNotifying()) return () => {};

  // A notification is a courtesy, so a browser that refuses one is not worth a message.
  const tag = location.href;
  const shown = notifier()
    .then((worker) => worker.showNotification(title, { body, tag, data: tag, icon: "favicon.svg" }).then(() => worker))
    .catch(() => null);
  async function withdraw() {
    document.removeEventListener("visibilitychange", withdraw);
    for (const notification of (await (await shown)?.getNotifications({ tag })) ?? []) notification.close();
  }
  document.addEventListener("visibilitychange", withdraw);
  return withdraw;
}
