import { hashOf } from "../chance/random";
import { miniatureOf, type Table, type TableSize, type Unit } from "../table/table";
import { groundHeight, type Piece } from "../table/terrain";
import { lowView, overheadView, playersView, project } from "../table/viewpoint";
import { rememberLast } from "./remember";
import type { NamedView, Stage, StageFigure } from "./stage";

const standingFigures = rememberLast((units: readonly Unit[], terrain: readonly Piece[]): StageFigure[] => {
  const hills = terrain.filter((piece) => piece.kind === "hill");
  return units.flatMap(({ side, models }, unit) =>
    models.map((model, index) => ({
      ref: { unit, model: index },
      side,
      z: groundHeight(hills, model),
      ...miniatureOf(model),
    })),
  );
});

/** Short of the view's very edge, so that a whole base shows. */
const IN_VIEW = 0.95;

/** The plain view shows the figures larger by cutting off the near corners, so it does only while nobody is there. */
export const needsWholeTable = rememberLast((size: TableSize, units: readonly Unit[]): boolean => {
  const view = playersView(size);
  return units.some(({ models }) =>
    models.some(({ x, y }) => Math.abs(project(view, { x, y, z: 0 }).x) > IN_VIEW),
  );
});

const tablePresets = rememberLast((size: TableSize, fit: boolean): NamedView[] => [
  { name: "Player's view", viewpoint: playersView(size), fit },
  { name: "Overhead", viewpoint: overheadView(size) },
  { name: "Low", viewpoint: lowView(size) },
]);

const openingView = rememberLast((name: string, size: TableSize, fit: boolean): Stage["view"] => ({
  key: `table ${name} ${size.width}×${size.depth}`,
  viewpoint: playersView(size),
  fit,
}));

/** A table with nothing happening on it, for an activity to add to. */
export const tableStage = ({ name, size, scale, mat, terrain, units }: Table): Stage => ({
  size,
  ground: hashOf(name),
  ...(mat && { mat }),
  ...(scale && { scale }),
  terrain,
  figures: standingFigures(units, terrain),
  view: openingView(name, size, needsWholeTable(size, units)),
  presets: tablePresets(size, needsWholeTable(size, units)),
});
