import { analyse } from "chardet";

/** chardet takes seconds over a large file, and only the bytes past ASCII tell encodings apart. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  // findIndex would hold the page for 140 ms over 10 MB.
  let start = 0;
  while ((bytes[start] ?? 128) < 128) start += 1;
  return bytes.subarray(start, start + 4096);
}

/**
 * UTF-8, UTF-16 or Windows-1252. Unicode wins if it fits at all, since chardet rates English prose in UTF-8 as Latin-1.
 * Decoding as a stream allows for a file's head, and keeps Node 20 from taking Windows-1252 for Latin-1.
 */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder(
    analyse(sampleOf(bytes)).find(({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence > 10)
      ?.name ?? "windows-1252",
  ).decode(bytes, { stream: true });
