/** The browser may start reading the file well after the click, once the player has chosen a folder. */
const KEEP_MS = 60_000;

/** Hands the player a file. Characters that a file system refuses are taken out of its name. */
export function download(fileName: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = fileName.replace(/[\p{Cc}\\/:*?"<>|]+/gu, "-");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

export const downloadJson = (fileName: string, text: string): void =>
  download(fileName, text, "application/json");

/** Without the byte order mark, Excel reads UTF-8 as the local code page. */
export const csvFile = (text: string): Blob => new Blob([`\uFEFF${text}`]);

const TYPES = { json: "application/json", csv: "text/csv;charset=utf-8" };

export const downloadCsv = (fileName: string, text: string): void =>
  download(fileName, csvFile(text), TYPES.csv);

/** Swedish dates are ISO dates in the local time zone. */
export const today = (): string => new Date().toLocaleDateString("sv");

/** Halves a list until each of its files is small enough to be read again. */
export function inParts<T>(
  items: readonly T[],
  limitBytes: number,
  write: (part: readonly T[]) => Blob,
): Blob[] {
  const file = write(items);
  if (file.size <= limitBytes || items.length < 2) return [file];
  const half = Math.ceil(items.length / 2);
  return [items.slice(0, half), items.slice(half)].flatMap((part) => inParts(part, limitBytes, write));
}

/** Answers with the files' names. */
export const downloadParts = (stem: string, kind: keyof typeof TYPES, files: readonly Blob[]): string[] =>
  files.map((file, at) => {
    const name = `${stem}${files.length > 1 ? `-${at + 1}-of-${files.length}` : ""}.${kind}`;
    download(name, file, TYPES[kind]);
    return name;
  });
