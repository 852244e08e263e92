/** Sends a file to the server. Whatever goes wrong comes back as a fault. */

import { phrase, type Words } from "../i18n/language.svelte";
import { client } from "../net/client.svelte";
import type { Faults, Ticket } from "../protocol";

const RECORD_MEGABYTES = 2;
const SET_MEGABYTES = 10;
const UNOPENED = phrase("upload-unopened");
const UNREACHABLE = phrase("table-unreachable");

/** A plain string is shown as English. */
export function fault(message: Words): Faults {
  return { faults: [{ row: null, column: "", message, suggestion: "" }] };
}

/** A file over the server's limit isn't sent, since a browser would report only a broken connection. */
async function send<Answer>(address: string, file: Blob, megabytes: number): Promise<Answer | Faults> {
  if (file.size > megabytes * 1e6) return fault(phrase("upload-over-megabytes", { most: megabytes }));
  const body = await file.arrayBuffer().catch(() => null);
  if (!body) return fault(UNOPENED);
  const response = await client.fetch(address, body).catch(() => null);
  if (!response) return fault(UNREACHABLE);
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  return fault(answer?.detail?.key ? answer.detail : phrase("upload-refused", { status: response.status }));
}

export function sendRecord<Answer>(address: string, record: Blob): Promise<Answer | Faults> {
  return send(address, record, RECORD_MEGABYTES);
}

/** `entries` are those of a drop, which may be folders. The code that packs a set is fetched only when one comes. */
export async function sendCardSet(name: string, files: File[], entries: FileSystemEntry[]): Promise<Ticket | Faults> {
  const packing = await import("./picked").catch(() => null);
  if (!packing) return fault(UNREACHABLE);
  try {
    const file = await packing.asOneFile(files, entries, SET_MEGABYTES * 1e6);
    return await send(`card-sets?${new URLSearchParams({ name })}`, file, SET_MEGABYTES);
  } catch (error) {
    return fault(error instanceof packing.Unpackable ? error.reason : UNOPENED);
  }
}
