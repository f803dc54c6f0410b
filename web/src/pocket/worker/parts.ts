// Lists of texts as they cross to and from the module: src/base/parts.hpp.
import type { Bytes } from "../messages";

/** A string goes as UTF-8. */
export type Part = Uint8Array | string;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const colon = 58;

export const textOf = (bytes: Uint8Array): string => decoder.decode(bytes);
export const utf8Of = (text: string): Bytes => encoder.encode(text);

export function joinParts(parts: readonly Part[]): Uint8Array[] {
  return parts.flatMap((part) => {
    const bytes = typeof part === "string" ? utf8Of(part) : part;
    return [bytesOfLetters(`${bytes.length}:`), bytes];
  });
}

export function splitParts(joined: Uint8Array): Bytes[] {
  const parts: Bytes[] = [];
  for (let at = 0; at < joined.length; ) {
    const start = joined.indexOf(colon, at) + 1;
    at = start + Number(lettersOf(joined.subarray(at, start - 1)));
    parts.push(joined.slice(start, at));
  }
  return parts;
}

/** One character for each byte, whatever it is. */
export function lettersOf(bytes: Uint8Array): string {
  let letters = "";
  for (const byte of bytes) letters += String.fromCharCode(byte);
  return letters;
}

export function bytesOfLetters(letters: string): Bytes {
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; ++at) bytes[at] = letters.charCodeAt(at);
  return bytes;
}
