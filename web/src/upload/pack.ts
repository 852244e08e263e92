/**
 * Packs a set's files, or its zip archive, into a small zip archive with the pictures shrunk.
 *
 * The set is judged where it is sent. A file that is of no use goes empty, so a card that names it gets a fault there.
 */

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { phrase, type Words } from "../i18n/language.svelte";
import { shrunk } from "./shrink";

const MAX_FILES = 1_000;
const MAX_SET_BYTES = 200_000_000;
const MAX_PICTURE_BYTES = 20_000_000;
const MAX_BYTES = 1_000_000;
const PICTURE = /\.(png|jpe?g|jfif|webp|gif|bmp)$/i;
const SPREADSHEET = /\.(csv|tsv|xlsx|txt|xls|ods|numbers)$/i;
const CLUTTER = /(^|[/\\])(\.[^/\\]|~\$|__MACOSX)/;
const DOCUMENT = /^(\[Content_Types\]\.xml|content\.xml|Index\.zip|Index\/.*\.iwa)$/;
/** From byte 0x80, the letters of the encoding in which Windows writes an archive's names. */
const CP437 = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ";

export interface Member {
  path: string;
  size: number;
  read(): Blob;
}

export class Unpackable extends Error {
  /** For the user. */
  readonly reason: Words;

  constructor(reason: Words) {
    super();
    this.reason = reason;
  }
}

export const isClutter = (path: string) => CLUTTER.test(path);

export function checkCount(files: number): void {
  if (files > MAX_FILES) throw new Unpackable(phrase("upload-too-many-files", { most: String(MAX_FILES) }));
}

/** fflate takes a name for Latin-1 unless the archive says that it is UTF-8, which neither Windows nor a Mac does. */
function decoded(name: string): string {
  if (/[\u0100-\uffff]/.test(name)) return name;
  const text = strFromU8(strToU8(name, true));
  if (!text.includes("\ufffd")) return text;
  return name.replace(/[\x80-\xa5]/g, (byte) => CP437[byte.charCodeAt(0) - 0x80]);
}

function unzipped(...given: Parameters<typeof unzipSync>) {
  try {
    return unzipSync(...given);
  } catch {
    throw new Unpackable(phrase("upload-zip-unreadable"));
  }
}

/** Null for any other file, even a workbook, which is a zip archive too. */
export async function membersOf(file: Blob): Promise<Member[] | null> {
  if ((await file.slice(0, 4).text()) !== "PK\x03\x04") return null;
  if (file.size > MAX_SET_BYTES)
    throw new Unpackable(phrase("upload-zip-over-megabytes", { most: MAX_SET_BYTES / 1e6 }));
  const data = new Uint8Array(await file.arrayBuffer());
  const members: Member[] = [];
  unzipped(data, {
    filter({ name, originalSize }) {
      const read = () => new Blob([unzipped(data, { filter: (part) => part.name === name })[name]]);
      members.push({ path: decoded(name), size: originalSize, read });
      return false;
    },
  });
  return members.some(({ path }) => DOCUMENT.test(path)) ? null : members;
}

async function contents({ path, size, read }: Member): Promise<Blob | null> {
  if (size > MAX_PICTURE_BYTES) return null;
  if (PICTURE.test(path)) return shrunk(read());
  return SPREADSHEET.test(path) ? read().slice(0, MAX_BYTES + 1) : null;
}

export async function packed(all: Member[]): Promise<Blob> {
  const members = all.filter(({ path }) => !isClutter(path));
  checkCount(members.length);
  const pictures = members.filter(({ path, size }) => PICTURE.test(path) && size <= MAX_PICTURE_BYTES);
  if (pictures.reduce((sum, { size }) => sum + size, 0) > MAX_SET_BYTES)
    throw new Unpackable(phrase("upload-pictures-over-megabytes", { most: MAX_SET_BYTES / 1e6 }));
  const files: Record<string, Uint8Array> = {};
  for (const member of members) {
    const blob = (await contents(member)) ?? new Blob();
    files[member.path] = new Uint8Array(await blob.arrayBuffer());
  }
  return new Blob([zipSync(files, { level: 0 })]);
}
