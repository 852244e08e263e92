/** What the page's address asks for: `#CODE`, `#/continue/CODE/TICKET`, `#/screen/CODE` or `#/replay/records/ID.json/CODE`. */

export interface Address {
  /** Without a code, "table" is the start page. */
  page: "table" | "screen" | "replay";
  code: string | null;
  /** The address of a replay's record, or "file" for one that was opened from a file. */
  record: string | null;
  /** It moves another device's seats to this one. */
  ticket?: string;
}

export const HANDOVER = /#\/continue\/([A-Z0-9]+)\/([\w-]+)/;

/** The table that a code or a link names, however it is spaced or punctuated. An address has "%20" for a space. */
export function codeIn(text: string): string | null {
  return text.toUpperCase().replace(/^.*#(\/SCREEN)?|%[0-9A-F]{2}|[^A-Z0-9]/g, "") || null;
}

export function readAddress(): Address {
  const { hash } = location;
  const replay = /^#\/replay(?:\/(records\/[\w-]+\.json|file)(?:\/(\w+))?)?/.exec(hash);
  if (replay) return { page: "replay", code: replay[2] ?? null, record: replay[1] ?? null };
  const [, code, ticket] = HANDOVER.exec(hash) ?? [];
  if (ticket) return { page: "table", code, record: null, ticket };
  return { page: /^#\/screen/i.test(hash) ? "screen" : "table", code: codeIn(hash), record: null };
}

export const screenAddress = (code = "") => `#/screen/${code}`;

/** The code gives the replay its way back to the table. */
export const replayAddress = (record: string, code: string) => `#/replay/${record}/${code}`;

export const handoverAddress = (code: string, ticket: string) => `#/continue/${code}/${ticket}`;

/** Stay on this page, but under this code and without any ticket. */
export function replaceCode(code: string): void {
  const { page, record } = readAddress();
  const hash = record ? replayAddress(record, code) : page === "screen" ? screenAddress(code) : `#${code}`;
  history.replaceState(history.state, "", hash);
}
