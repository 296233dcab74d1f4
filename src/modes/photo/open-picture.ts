import { type Reading, read, refused } from "../../formats/reading";
import type { Photo } from "../../library/photos/photo-documents";
import { addPhoto } from "../../library/photos/photo-store";
import { readFile } from "../../platform/read-file";
import { type TableSize, withEnding } from "../../table/table";
import { firstCorners } from "./play/fitting";
import { checkPicture, MAX_PICTURE_BYTES } from "./play/picture-file";
import type { Redrawn } from "./redraw.worker";
import SAMPLE from "./sample/marks.json";
import sampleUrl from "./sample/picture.webp";

const NOT_FETCHED = "Part of the app could not be fetched. Check the connection, then try again.";

function redrawn(file: Blob, ifUndecoded: string): Promise<Reading<Redrawn>> {
  const worker = new Worker(new URL("./redraw.worker.ts", import.meta.url));
  return new Promise<Reading<Redrawn>>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Redrawn | null>) =>
      resolve(data ? read(data) : refused(ifUndecoded));
    worker.onerror = () => resolve(refused(NOT_FETCHED));
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}

/** Keeps a picture as a new photograph, and answers with its id. */
export async function openPicture(
  file: File,
  known: Partial<Photo> & { readonly size: TableSize },
): Promise<Reading<string>> {
  const header = await readFile(file, MAX_PICTURE_BYTES, checkPicture);
  if (!header.ok) return header;
  const picture = await redrawn(file, header.value.ifUndecoded);
  if (!picture.ok) return refused(`${file.name} was not opened. ${picture.problem}`);
  const { jpeg, frame, thumbnail } = picture.value;
  // Loaded now, it does not hold up the frame that lays out the page.
  await Object.assign(new Image(), { src: jpeg })
    .decode()
    .catch(() => undefined);
  const name = withEnding(file.name.replace(/\.\w+$/, "").trim(), "") || "Photograph";
  const unmarked = { corners: firstCorners(frame), bases: [], dealt: [], isFitted: false };
  return read(await addPhoto({ name, createdAt: Date.now(), frame, thumbnail, ...unmarked, ...known }, jpeg));
}

/** Our own 3D table, with its corners and some of its bases marked. */
export async function openSample(): Promise<Reading<string>> {
  const response = await fetch(sampleUrl).catch(() => undefined);
  if (!response?.ok) return refused(NOT_FETCHED);
  const { size, bases, nearLeft, nearRight, farRight, farLeft } = SAMPLE;
  const file = new File([await response.blob()], "Sample table.webp");
  return openPicture(file, { size, bases, corners: [nearLeft, nearRight, farRight, farLeft] });
}
