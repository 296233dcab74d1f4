import crc32 from "crc-32";
import { Unzip, UnzipInflate } from "fflate";
import { MEGABYTE, read, refused } from "../../../../formats/reading";
import type { Steps } from "../../../../formats/steps";

export type ZipEntry = { readonly name: string; readonly bytes: Uint8Array };

/** Deflate swells about 1,000 times at most, so one step unpacks no more than 4 MB. */
const STEP_BYTES = 4096;
/** Input that unpacks to nothing piles up inside fflate, and each step then copies all of it. */
const MOST_IDLE_BYTES = MEGABYTE;
const MOST_ENTRIES = 1000;
const DIRECTORY_SIGNATURE = 0x02014b50;
const DIRECTORY_HEADER_BYTES = 46;
const DIRECTORY_SEARCH_BYTES = 500_000;

const DAMAGED = "The zip is damaged or cut short. Export or download it again.";

/** fflate checks no checksum, and a changed byte can unpack as a plausible wrong figure. */
function listedChecksums(zip: Uint8Array): Set<number> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const listed = new Set<number>();
  for (
    let at = Math.max(0, zip.length - DIRECTORY_SEARCH_BYTES);
    at + DIRECTORY_HEADER_BYTES <= zip.length;
    at++
  )
    if (view.getUint32(at, true) === DIRECTORY_SIGNATURE) listed.add(view.getInt32(at + 16, true));
  return listed;
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** "PK" and two small bytes, so that a CSV which starts with "PKM" is no zip. */
export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0) < 9;

/** Stops as soon as the zip is seen to hold more than `mostBytes`, whatever sizes it declares. */
export function* unzip(zip: Uint8Array, mostBytes: number): Steps<readonly ZipEntry[]> {
  const tooLarge = `Unpacked, it is larger than the limit of ${mostBytes / MEGABYTE} MB.`;
  const locked = zip[2] === 3 && (zip[6] ?? 0) & 1;
  if (locked) return refused("The zip needs a password. Unpack it, and import the file inside.");

  const found: { name: string; chunks: Uint8Array[]; crc: number }[] = [];
  let unpacked = 0;
  let problem: string | undefined;
  const reader = new Unzip((file) => {
    if ((file.originalSize ?? 0) > mostBytes) problem ??= tooLarge;
    if (found.length === MOST_ENTRIES) problem ??= "The zip holds over 1,000 files. Import one army file.";
    if (file.compression !== 0 && file.compression !== 8)
      problem ??= "The zip is packed in a way that is not read here. Unpack it, and import the file inside.";
    if (problem) return;
    const entry = { name: file.name, chunks: [] as Uint8Array[], crc: 0 };
    found.push(entry);
    file.ondata = (error, chunk): void => {
      if (error) throw error;
      unpacked += chunk.length;
      entry.crc = crc32.buf(chunk, entry.crc);
      entry.chunks.push(chunk);
    };
    file.start();
  });
  reader.register(UnzipInflate);

  let idleBytes = 0;
  for (let at = 0; at < zip.length; at += STEP_BYTES) {
    const before = unpacked;
    try {
      reader.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
    } catch {
      problem ??= DAMAGED;
    }
    idleBytes = unpacked > before ? 0 : idleBytes + STEP_BYTES;
    if (idleBytes > MOST_IDLE_BYTES) return refused(DAMAGED);
    if (unpacked > mostBytes) return refused(tooLarge);
    if (problem) return refused(problem);
    yield at / zip.length;
  }

  const listed = listedChecksums(zip);
  if (found.length === 0) return refused(zip[2] === 5 ? "The zip is empty." : DAMAGED);
  if (found.some(({ crc }) => !listed.has(crc))) return refused(DAMAGED);
  return read(found.map(({ name, chunks }) => ({ name, bytes: joined(chunks) })));
}
