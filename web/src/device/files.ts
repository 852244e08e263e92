/** Hands files to the player. */

import { phrase } from "../i18n/language.svelte";
import { client } from "../net/client.svelte";

const KEPT_MS = 60_000;
const SLOW_MS = 400;

export function saveFile(name: string, file: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

export function exportGames(games: Blob): void {
  saveFile(`pondside-games-${new Date().toLocaleDateString("sv")}.sqlite3`, games); // Sweden writes 2026-12-31
}

/** A download link names an address on a server. Here the tables' worker answers for it. */
export function catchDownloads(): void {
  const coming = new Set<string>();
  addEventListener("click", async (click) => {
    const address = (click.target as Element).closest?.("a[download]")?.getAttribute("href");
    if (!address || address.includes(":")) return;
    click.preventDefault();
    if (coming.has(address)) return;
    coming.add(address);
    const slow = setTimeout(() => client.say(phrase("device-preparing-file")), SLOW_MS);
    const response = await client.fetch(address);
    clearTimeout(slow);
    coming.delete(address);
    const name = response.headers.get("Content-Disposition")?.split('"')[1];
    if (name) saveFile(name, await response.blob());
    else client.say((await response.json()).detail);
  });
}
