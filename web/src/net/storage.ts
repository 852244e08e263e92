/** What this browser remembers. Where storage is blocked, it lasts as long as the page. */

type Key =
  | "token"
  | "name"
  | "frog"
  | "bots"
  | "sound"
  | "theme"
  | "motion"
  | "shows"
  | "vibrate"
  | "notify"
  | "guard"
  | "keys"
  | "language";

const fallback = new Map<Key, string>();

export function recall(key: Key): string | null {
  try {
    return fallback.get(key) ?? localStorage.getItem(`pondside.${key}`);
  } catch {
    return fallback.get(key) ?? null;
  }
}

export function remember(key: Key, value: string): void {
  try {
    localStorage.setItem(`pondside.${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}
