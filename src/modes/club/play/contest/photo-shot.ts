import type { Chance } from "../../../../chance/random";
import { dealPair } from "../../../../coach/dealer/photo-pair";
import { measureOn } from "../../../../table/photograph";
import { clamp, type Point, rotationFacing } from "../../../../table/plane";
import { DEFAULT_SKILL, type Side, type Unit } from "../../../../table/table";
import { playersView } from "../../../../table/viewpoint";
import type { ContestPhoto, ContestRecord, ShotLaid } from "../../formats/contest-record";

const standIn = (name: string, side: Side, at: Point, facing: Point): Unit => ({
  name,
  side,
  skill: DEFAULT_SKILL,
  models: [{ figure: "rifleman", ...at, rotation: rotationFacing(at, facing) }],
});

/**
 * A new pair of the photograph's bases, or of spots once those run out. Two figures on a bare table stand for
 * them, so the shot plays like any other, and goes on in 3D if the photograph is deleted.
 */
export function shotOnPhoto(
  photo: ContestPhoto,
  { rounds, shot }: ContestRecord,
  chance: Chance,
): ShotLaid | null {
  const { id, name, size, corners } = photo;
  const dealt = [shot, ...rounds.map(({ laid }) => laid)].flatMap((laid) =>
    laid?.photo?.id === id ? [laid.photo.pair] : [],
  );
  const pair = dealPair(photo, "bases", dealt, chance) ?? dealPair(photo, "spots", dealt, chance);
  const line = pair && measureOn(photo, pair);
  if (!pair || !line?.ok) return null;
  const onTable = ({ x, y }: Point): Point => ({ x: clamp(x, 0, size.width), y: clamp(y, 0, size.depth) });
  const [from, to] = [onTable(line.from), onTable(line.to)];
  const units = [standIn("Firer", "blue", from, to), standIn("Target", "red", to, from)];
  return {
    table: { name, size, terrain: [], units },
    firer: { unit: 0, model: 0 },
    target: { unit: 1, model: 0 },
    viewpoint: playersView(size),
    photo: { id, corners, pair },
  };
}
