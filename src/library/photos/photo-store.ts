import { useEffect, useState } from "react";
import { freshId } from "../../platform/device";
import { documentOf, useDocument } from "../../platform/document";
import { listDocuments, onDocumentsChange } from "../../platform/document-list";
import { PHOTO, type Photo, PICTURE } from "./photo-documents";

/** How long a store that does not answer may keep a new photograph from being shown. */
const PATIENCE_MS = 1000;

/** Answers with its id. Saving a picture is heavy work, so it is best over before the picture is drawn. */
export async function addPhoto(photo: Photo, jpeg: string): Promise<string> {
  const id = freshId();
  const saving = documentOf(PICTURE, id).change(() => ({ jpeg }));
  documentOf(PHOTO, id).change(() => photo);
  await Promise.race([saving, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  return id;
}

export const changePhoto = (id: string, change: (photo: Photo) => Photo): unknown =>
  documentOf(PHOTO, id).change((photo) => photo && change(photo));

/** Answers with a way to put it back. One that cannot be read stays in backups. */
export async function deletePhoto(id: string): Promise<() => Promise<unknown>> {
  const [photo, picture] = [documentOf(PHOTO, id), documentOf(PICTURE, id)];
  const [marks, jpeg] = await Promise.all([photo.settled(), picture.settled()]);
  await Promise.all([photo.change(() => undefined), picture.change(() => undefined)]);
  return () =>
    Promise.all([picture.change((now) => now ?? jpeg.value), photo.change((now) => now ?? marks.value)]);
}

export type OpenPhoto = {
  readonly photo: Photo | undefined;
  /** A data URL. */
  readonly jpeg: string | undefined;
  readonly ready: boolean;
  readonly trouble: string | null;
};

export function usePhoto(id: string): OpenPhoto {
  const [photo, picture] = [useDocument(documentOf(PHOTO, id)), useDocument(documentOf(PICTURE, id))];
  return {
    photo: photo.value,
    jpeg: picture.value?.jpeg,
    ready: photo.ready && picture.ready,
    trouble: picture.trouble ?? photo.trouble,
  };
}

/** One that will not open is listed too, with no `photo`, so that it is never lost without a word. */
export type ListedPhoto = { readonly id: string; readonly photo: Photo | undefined };
export type PhotoList = { readonly photos: readonly ListedPhoto[]; readonly trouble: string | null };

async function listPhotos(): Promise<PhotoList> {
  const { entries, trouble } = await listDocuments(PHOTO);
  const photos = entries.map(([id, stored]) => {
    const reading = PHOTO.format.read(stored);
    return { id, photo: reading.ok ? reading.value : undefined };
  });
  return { photos: photos.sort((a, b) => (b.photo?.createdAt ?? 0) - (a.photo?.createdAt ?? 0)), trouble };
}

/** The newest first, kept in step with other tabs. */
export function usePhotoList(): PhotoList {
  const [list, setList] = useState<PhotoList>({ photos: [], trouble: null });
  useEffect(() => {
    let latest = 0;
    const refresh = (): void => {
      const turn = ++latest;
      listPhotos().then((listed) => turn === latest && setList(listed));
    };
    refresh();
    return onDocumentsChange(PHOTO, refresh);
  }, []);
  return list;
}
