import { MM_PER_INCH } from "../../src/table/base";
import type { FigureName } from "../../src/table/figures";
import { type Baked, bake } from "../bake";
import { type Detail, type Sculpt, stretch } from "../sculpt";
import { archer } from "./archer";
import { bombard, bombardWreck } from "./bombard";
import { cannon, cannonWreck } from "./cannon";
import { fieldGun, fieldGunWreck } from "./field-gun";
import { flakGun, flakGunWreck } from "./flak-gun";
import { knight } from "./knight";
import { mortar, mortarWreck } from "./mortar";
import { nebelwerfer, nebelwerferWreck } from "./nebelwerfer";
import { officer } from "./officer";
import { ogre } from "./ogre";
import { orc } from "./orc";
import { rifleman } from "./rifleman";
import { siegeMortar, siegeMortarWreck } from "./siege-mortar";
import { spearman } from "./spearman";
import { swordsman } from "./swordsman";
import { tank, tankWreck } from "./tank";
import { trebuchet, trebuchetWreck } from "./trebuchet";
import { truck, truckWreck } from "./truck";

type Sculpts = {
  readonly whole: Sculpt;
  /** A figure with none is simply laid down. */
  readonly wreck?: Sculpt;
  /** Its far model stays out of the file that every first visit fetches. */
  readonly rare?: boolean;
};

/** In millimetres, standing on z = 0. */
export const SCULPTS: Record<FigureName, Sculpts> = {
  rifleman: { whole: rifleman },
  officer: { whole: officer },
  mortar: { whole: mortar, wreck: mortarWreck },
  "field-gun": { whole: fieldGun, wreck: fieldGunWreck },
  truck: { whole: truck, wreck: truckWreck },
  tank: { whole: tank, wreck: tankWreck },
  archer: { whole: archer },
  spearman: { whole: spearman },
  swordsman: { whole: swordsman },
  orc: { whole: orc },
  cannon: { whole: cannon, wreck: cannonWreck },
  trebuchet: { whole: trebuchet, wreck: trebuchetWreck },
  "siege-mortar": { whole: siegeMortar, wreck: siegeMortarWreck, rare: true },
  nebelwerfer: { whole: nebelwerfer, wreck: nebelwerferWreck, rare: true },
  "flak-gun": { whole: flakGun, wreck: flakGunWreck, rare: true },
  knight: { whole: knight, rare: true },
  ogre: { whole: ogre, rare: true },
  bombard: { whole: bombard, wreck: bombardWreck, rare: true },
};

/** A small figure gets the lightest wash, or it would be a dark speck. */
const WASH: Record<Detail, number> = { far: 0.5, middle: 0.66, near: 0.76 };
const DRYBRUSH = 0.2;
const LONGEST_EDGE_MM = 7;

/** In inches. */
export const cast = (sculpt: Sculpt, detail: Detail): Baked =>
  bake(stretch(1 / MM_PER_INCH, sculpt), detail, {
    fused: detail === "near",
    longestEdge: LONGEST_EDGE_MM / MM_PER_INCH,
    wash: WASH[detail],
    drybrush: detail === "near" ? DRYBRUSH : 0,
  });
