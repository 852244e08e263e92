/** The address at which other devices reach this Pondside. */

import type { Welcome } from "../protocol";

export const isLocal = (url: string) =>
  /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

export function sharedAddress({ public_url, lan_url }: Welcome): string {
  const page = location.origin + location.pathname;
  return public_url ?? (isLocal(page) ? (lan_url ?? page) : page);
}

/** As little of an address as someone has to type. */
export const toType = (url: string) => url.replace(/^https?:\/\/|\/$/g, "");
