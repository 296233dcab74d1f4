import { type Reading, refused, tooLarge } from "../formats/reading";

/** Hands a file's bytes to a reader. A file over the limit is refused unread, and every refusal names the file. */
export async function readFile<T>(
  file: File,
  limitBytes: number,
  reader: (bytes: Uint8Array) => Reading<T>,
): Promise<Reading<T>> {
  const reading =
    file.size > limitBytes
      ? tooLarge(limitBytes)
      : await file.arrayBuffer().then(
          (buffer) => reader(new Uint8Array(buffer)),
          () => refused("The browser could not read it. It may be a folder, or have been moved."),
        );
  return reading.ok ? reading : refused(`${file.name} was not opened. ${reading.problem}`);
}
