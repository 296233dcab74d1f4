import { hashOf } from "../chance/random";
import { miniatureOf, type Table, type TableSize, type Unit } from "../table/table";
import { groundHeight, type Piece } from "../table/terrain";
import { lowView, overheadView, playersView } from "../table/viewpoint";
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

const tablePresets = rememberLast((size: TableSize): NamedView[] => [
  { name: "Player's view", viewpoint: playersView(size) },
  { name: "Overhead", viewpoint: overheadView(size) },
  { name: "Low", viewpoint: lowView(size) },
]);

const openingView = rememberLast((size: TableSize): Stage["view"] => ({
  key: `table ${size.width}×${size.depth}`,
  viewpoint: playersView(size),
}));

/** A table with nothing happening on it, for an activity to add to. */
export const tableStage = ({ name, size, scale, mat, terrain, units }: Table): Stage => ({
  size,
  ground: hashOf(name),
  ...(mat && { mat }),
  ...(scale && { scale }),
  terrain,
  figures: standingFigures(units, terrain),
  view: openingView(size),
  presets: tablePresets(size),
});
