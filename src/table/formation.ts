import { MM_PER_INCH } from "./base";
import { middleOf, type Placed, type Point, relativeTo, turned } from "./plane";
import { type Model, miniatureOf, type Unit } from "./table";

export const MOST_GAP_INCHES = 12;

export const FORMATION_KINDS = ["ranks", "line", "skirmish"] as const;

export type Formation = {
  readonly kind: (typeof FORMATION_KINDS)[number];
  readonly count: number;
  /** The models in a full rank. Only `ranks` reads it. */
  readonly files: number;
  /** Inches between neighbouring bases. A skirmish group keeps at least this much. */
  readonly gap: number;
};

const GOLDEN_ANGLE = 180 * (3 - Math.sqrt(5));
/** No two seeds of the sunflower spiral r = √(n + ½) are closer than this. */
const SUNFLOWER_SPACING = 1.54;
/** A model this near to its place in a rank is in that rank. */
const DRESSING_INCHES = 0.02;

/** Keeps files and links short. A ten-thousandth of an inch is far finer than any base is made. */
export const tidyInches = (inches: number): number => Math.round(inches * 1e4) / 1e4 + 0;

export const tidyDegrees = (degrees: number): number =>
  (((Math.round(degrees * 100) % 36000) + 36000) % 36000) / 100;

/** The room that the largest of these bases needs, in inches. `across` holds whichever way it faces. */
export function roomFor(models: readonly Model[]): { width: number; depth: number; across: number } {
  const room = { width: 0, depth: 0, across: 0 };
  for (const model of models) {
    const { base } = miniatureOf(model);
    const width = base.width / MM_PER_INCH;
    const depth = base.shape === "round" ? width : base.depth / MM_PER_INCH;
    const across = base.shape === "rectangle" ? Math.hypot(width, depth) : Math.max(width, depth);
    room.width = Math.max(room.width, width);
    room.depth = Math.max(room.depth, depth);
    room.across = Math.max(room.across, across);
  }
  return room;
}

/** A unit stands at the middle of its models, and faces as its first model does. */
export const placeOf = (models: readonly Model[]): Placed => ({
  ...middleOf(models),
  rotation: models[0]?.rotation ?? 0,
});

/** Where each model stands in a unit that faces +y, front rank first, from the left. */
function stations(models: readonly Model[], { kind, files, gap }: Formation): Point[] {
  const room = roomFor(models);
  return models.map((_, index) => {
    if (kind === "skirmish") {
      const radius = ((room.across + gap) / SUNFLOWER_SPACING) * Math.sqrt(index + 0.5);
      const { x, y } = turned({ x: 0, y: radius }, index * GOLDEN_ANGLE);
      return { x: x * 1.25, y };
    }
    const abreast = kind === "line" ? models.length : files;
    return {
      x: (index % abreast) * (room.width + gap),
      y: -Math.floor(index / abreast) * (room.depth + gap),
    };
  });
}

/** Draws the models up about `place`. Any that the formation lacks are copies of the last. */
export function formed(models: readonly Model[], formation: Formation, place: Placed): Model[] {
  const last = models.at(-1);
  if (!last) return [];
  const all = Array.from({ length: formation.count }, (_, index) => models[index] ?? last);
  const spots = stations(all, formation);
  const middle = middleOf(spots);
  return all.map((model, index) => {
    const spot = spots[index] ?? middle;
    const offset = turned({ x: spot.x - middle.x, y: spot.y - middle.y }, place.rotation);
    return {
      ...model,
      x: tidyInches(place.x + offset.x),
      y: tidyInches(place.y + offset.y),
      rotation: place.rotation,
    };
  });
}

/** A unit that has none stored is in the formation that most of its models stand in. */
export function formationOf({ models, formation }: Pick<Unit, "models" | "formation">): Formation {
  const count = models.length;
  if (formation) return { ...formation, count };
  const loose: Formation = { kind: "skirmish", count, files: Math.min(count, 5), gap: 0.5 };
  const [first, second] = models;
  if (!first || !second) return { ...loose, kind: "line" };
  const spots = models.map((model) => relativeTo(first, model));
  const secondRank = spots.findIndex((spot) => Math.abs(spot.y) > DRESSING_INCHES);
  const files = secondRank < 0 ? count : secondRank;
  const room = roomFor(models);
  const step = relativeTo(first, second);
  const gap = Math.round((files > 1 ? step.x - room.width : -step.y - room.depth) * 1000) / 1000 + 0;
  const ranked: Formation = { kind: files === count ? "line" : "ranks", count, files, gap };
  const inPlace = (station: Point, index: number): boolean => {
    const spot = spots[index] ?? station;
    return Math.hypot(spot.x - station.x, spot.y - station.y) <= DRESSING_INCHES;
  };
  return gap >= 0 && gap <= MOST_GAP_INCHES && stations(models, ranked).filter(inPlace).length > count * 0.75
    ? ranked
    : loose;
}
