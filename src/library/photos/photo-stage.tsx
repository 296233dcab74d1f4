import type { ReactElement } from "react";
import type { Pin } from "../../activity/photo-drawing";
import type { Stage } from "../../activity/stage";
import { PhotoView } from "../../scene/photo/photo-view";
import { sameData } from "../../table/changes";
import type { Corners } from "../../table/perspective";
import { usePhoto } from "./photo-store";

type Props = { readonly id: string; readonly corners: Corners; readonly stage: Stage };

const pinsOf = ({ marks = [], figures }: Stage): Pin[] =>
  marks.flatMap(({ kind, model }) => {
    const at = figures.find(({ ref }) => sameData(ref, model));
    return at && (kind === "firer" || kind === "target") ? [{ kind, at }] : [];
  });

/** A stage's markings on a stored photograph, in the 3D view's place. With no such photograph, that view stays. */
export function PhotoStage({ id, corners, stage }: Props): ReactElement | null {
  const { photo, jpeg } = usePhoto(id);
  if (!photo || !jpeg) return null;
  return (
    <PhotoView
      jpeg={jpeg}
      photo={{ frame: photo.frame, corners, size: stage.size }}
      drawing={{ ...stage, pins: pinsOf(stage) }}
    />
  );
}
