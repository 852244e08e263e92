/** What lets a replay outlast a reload: its place, and its record if that came from a file. Each tab has its own. */

export interface Place {
  frame: number;
  seat: number;
  allCards: boolean;
}

/** Storage may be blocked or full. The replay then just starts afresh after a reload. */
function keep(key: string, text: string): void {
  try {
    sessionStorage.removeItem(`pondside.${key}`);
    sessionStorage.setItem(`pondside.${key}`, text);
  } catch {
    return;
  }
}

function kept(key: string): string | null {
  try {
    return sessionStorage.getItem(`pondside.${key}`);
  } catch {
    return null;
  }
}

export const keepPlace = (record: string, place: Place | null) => keep(`place.${record}`, JSON.stringify(place));

export const keptPlace = (record: string): Place | null => JSON.parse(kept(`place.${record}`) ?? "null");

/** Each byte is kept as one character, since a record may be in any of several encodings. */
export async function keepFile(file: Blob): Promise<void> {
  keep("file", Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}

export function keptFile(): Blob | null {
  const text = kept("file");
  return text ? new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]) : null;
}
