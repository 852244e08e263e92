/** Sends a file to the server. Whatever goes wrong comes back as a fault. */

import { client } from "../net/client.svelte";
import type { Faults, Ticket } from "../protocol";

export function fault(message: string): Faults {
  return { faults: [{ row: null, column: "", message, suggestion: "" }] };
}

/** A file over the server's limit isn't sent, since a browser would report only a broken connection. */
async function send<Answer>(address: string, file: Blob, megabytes: number): Promise<Answer | Faults> {
  if (file.size > megabytes * 1e6) return fault(`The file is over the limit of ${megabytes} MB.`);
  const body = await file.arrayBuffer().catch(() => null);
  if (!body) return fault("The file couldn't be opened. Choose it again.");
  const response = await client.fetch(address, body).catch(() => null);
  if (!response) return fault("The server can't be reached just now.");
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  return fault(typeof answer?.detail === "string" ? answer.detail : `The server refused it (${response.status}).`);
}

export function sendRecord<Answer>(address: string, record: Blob): Promise<Answer | Faults> {
  return send(address, record, 2);
}

export function sendCardSet(file: File): Promise<Ticket | Faults> {
  return send(`card-sets?${new URLSearchParams({ name: file.name })}`, file, 1);
}
