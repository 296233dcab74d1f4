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

export const downloadJson = (fileName: string, content: BlobPart): void =>
  download(fileName, content, "application/json");

/** Without the byte order mark, Excel reads UTF-8 as the local code page. */
export const downloadCsv = (fileName: string, text: string): void =>
  download(fileName, `\uFEFF${text}`, "text/csv;charset=utf-8");

/** Swedish dates are ISO dates in the local time zone. */
export const today = (): string => new Date().toLocaleDateString("sv");
