import { useMemo } from "react";
import type { Stage } from "../../activity/stage";
import { cornersRefusal } from "../../table/perspective";
import { usePhoto } from "./photo-store";

/** The photograph that a table is traced from, for as long as this browser has it. */
export function usePhotoGround(id = ""): Stage["photo"] {
  const { photo, jpeg } = usePhoto(id);
  return useMemo(
    () =>
      photo && jpeg && !cornersRefusal(photo.corners)
        ? { jpeg, frame: photo.frame, size: photo.size, corners: photo.corners }
        : undefined,
    [photo, jpeg],
  );
}
