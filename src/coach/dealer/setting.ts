import type { Chance } from "../../chance/random";
import type { Point } from "../../table/plane";
import { DEFAULT_SCALE, type Scale } from "../../table/scale";
import {
  type Mat,
  type Model,
  type Side,
  STANDARD_SIZE,
  type SystemTableFacts,
  type Table,
  type TableSize,
  type Unit,
} from "../../table/table";
import type { Site } from "./dressing";
import { type Theme, TROOPS, type Troop } from "./forces";

/** For a game whose armies form up in a way of their own, where otherwise units stand anywhere. */
export type Armies = {
  readonly troops: Readonly<Record<Side, readonly Troop[]>>;
  /** Whether a firer and its target might stand there. It is waived for a shot that fits in no other way. */
  suits(ends: readonly [Point, Point], size: TableSize): boolean;
  /** The way that the target faces. */
  facing(chance: Chance): number;
  /** The rest of both armies. */
  deploy(chance: Chance, site: Site, ends: Readonly<Record<Side, Point>>): Unit[];
};

/** What every table of a round has in common. */
export type Setting = {
  readonly size: TableSize;
  readonly theme: Theme;
  readonly scale: Scale;
  readonly mat: Mat;
  /** The rule system's own, such as its edition. */
  readonly facts: SystemTableFacts;
  readonly armies?: Armies | undefined;
};

export const USUAL_SETTING: Setting = {
  size: STANDARD_SIZE,
  theme: "twentieth-century",
  scale: DEFAULT_SCALE,
  mat: "grass",
  facts: {},
};

export const troopsOf = ({ armies, theme }: Setting, side: Side): readonly Troop[] =>
  (armies?.troops ?? TROOPS[theme])[side];

/** What a model or a table holds of its scale, which is nothing at the usual one. */
export const scaleOf = ({ scale }: Pick<Setting, "scale">): Pick<Model, "scale"> =>
  scale === DEFAULT_SCALE ? {} : { scale };

/** The name seeds the painted ground. */
export const tableIn = (
  chance: Chance,
  setting: Setting,
  parts: Pick<Table, "terrain" | "units">,
): Table => ({
  ...setting.facts,
  name: `Practice table ${chance.integer(1, 999_999)}`,
  size: setting.size,
  ...scaleOf(setting),
  ...(setting.mat !== USUAL_SETTING.mat && { mat: setting.mat }),
  ...parts,
});
