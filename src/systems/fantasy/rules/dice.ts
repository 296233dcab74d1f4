import type { Roller } from "../../../chance/rolls";

export const ARTILLERY_FACES = [2, 4, 6, 8, 10, "misfire"] as const;
export type Artillery = (typeof ARTILLERY_FACES)[number];

export const SCATTER_FACES = ["hit", "hit", "arrow", "arrow", "arrow", "arrow"] as const;

/** Ours: an arrow points to a whole degree, clockwise from long as the firer sees it. */
export const BEARINGS = 360;

function rollNamed<Face>(roll: Roller, name: string, label: string, faces: readonly Face[]): Face {
  const [face = 1] = roll({ name, sides: faces.length, faces: faces.map(String), dice: [{ label }] });
  return faces[face - 1] as Face;
}

export const rollArtillery = (roll: Roller, name: string): Artillery =>
  rollNamed(roll, name, "Artillery die", ARTILLERY_FACES);

export const rollScatter = (roll: Roller, name: string): (typeof SCATTER_FACES)[number] =>
  rollNamed(roll, name, "Scatter die", SCATTER_FACES);

export function rollBearing(roll: Roller): number {
  const name = "Where the arrow points: 0 is long, 90 right, 180 short and 270 left";
  const [face = BEARINGS] = roll({ name, sides: BEARINGS, dice: [{ label: "Degrees" }] });
  return face % BEARINGS;
}

export const rollD6 = (roll: Roller, name: string): number =>
  roll({ name, sides: 6, dice: [{ label: "Die" }] })[0] ?? 1;

/** A handful thrown together, one die a label. */
export const rollD6s = (roll: Roller, name: string, labels: readonly string[]): readonly number[] =>
  labels.length === 0 ? [] : roll({ name, sides: 6, dice: labels.map((label) => ({ label })) });
