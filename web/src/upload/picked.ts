/** What a user has chosen or dropped, as the one file that is sent. */

import { onDevice } from "../net/transport";
import { checkCount, isClutter, membersOf, packed, type Member } from "./pack";

export { Unpackable } from "./pack";

const asMember = (file: File, path: string): Member => ({ path, size: file.size, read: () => file });

/** A browser gives a folder's entries a batch at a time. */
async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return;
    yield* batch;
  }
}

async function dropped(tops: FileSystemEntry[]): Promise<Member[]> {
  const entries = [...tops];
  const members = [];
  for (const entry of entries) {
    if (entry.isDirectory) {
      for await (const inner of entriesOf(entry as FileSystemDirectoryEntry))
        if (!isClutter(inner.name)) checkCount(entries.push(inner));
    } else {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      members.push(asMember(file, entry.fullPath.slice(1)));
    }
  }
  return members;
}

/** A server encodes pictures itself, so it gets a zip archive as it is, if that is within `limit` bytes. */
export async function asOneFile(files: File[], entries: FileSystemEntry[], limit: number): Promise<Blob> {
  if (entries.some((entry) => entry.isDirectory)) return packed(await dropped(entries));
  const [first] = files;
  if (files.length > 1 || first.webkitRelativePath)
    return packed(files.map((file) => asMember(file, file.webkitRelativePath || file.name)));
  const members = onDevice || first.size > limit ? await membersOf(first) : null;
  return members ? packed(members) : first;
}
