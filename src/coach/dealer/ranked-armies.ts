import type { Chance } from "../../chance/random";
import type { Point } from "../../table/plane";
import { DEFAULT_SKILL, SIDES, type Side, type Unit } from "../../table/table";
import type { Site } from "./dressing";
import { ARCHERS, crewed, footprintOf, formUp, SPEARMEN, SWORDSMEN, squad } from "./forces";
import { type Armies, scaleOf } from "./setting";
import { isClearOf, liesOnTable } from "./space";

const KNIGHTS = squad("Knights", "knight", "ranks");
const ORCS = squad("Orcs", "orc", "ranks");
const OGRES = squad("Ogres", "ogre", "ranks");

export const REGIMENTS = {
  blue: [SPEARMEN, SWORDSMEN, ARCHERS, KNIGHTS],
  red: [ORCS, ORCS, ORCS, OGRES, KNIGHTS, SPEARMEN],
} as const;

/** A deployment zone, as a share of the table's depth: 12″ of 48″. */
const ZONE = 0.25;
/** In inches, from one regiment's middle to the next. It varies, since an even spacing would be a ruler. */
const SPACING = { low: 7.5, high: 13 };
const NARROWEST_GAP = 10;

/** Each side's line faces the other's, level with the unit of its own that is in the shot, where there is room. */
function deploy(chance: Chance, site: Site, ends: Readonly<Record<Side, Point>>): Unit[] {
  const { size } = site;
  const blue = Math.max(ends.blue.y, size.depth * ZONE - 1);
  const fronts = { blue, red: Math.max(ends.red.y, blue + NARROWEST_GAP) };
  const taken = [...site.taken, ...site.lanes];
  const units: Unit[] = [];
  for (const side of SIDES) {
    const troops = chance.shuffled(REGIMENTS[side]);
    for (let x = chance.uniform(4, 10); x < size.width; x += chance.uniform(SPACING.low, SPACING.high)) {
      const troop = troops[units.length % troops.length] ?? ORCS;
      const rotation = side === "blue" ? 0 : facing(chance);
      const models = formUp(chance, troop, {
        x,
        y: fronts[side] + chance.uniform(-2, 0.5),
        rotation,
        ...scaleOf(site),
      });
      const bases = models.map(footprintOf);
      if (!bases.every((base) => liesOnTable(size, base) && isClearOf(base, taken, 1))) continue;
      units.push({ name: troop.name, side, skill: DEFAULT_SKILL, models });
      taken.push(...bases);
    }
  }
  return units;
}

const facing = (chance: Chance): number => 180 + chance.uniform(-10, 10);

/** Regiments in two battle lines. The gun stands in its own deployment zone, and the enemy comes on from the far edge. */
export const RANKED_ARMIES: Armies = {
  troops: { ...REGIMENTS, red: [...REGIMENTS.red, crewed("War machine", "trebuchet", "orc")] },
  suits: ([firer, target], { depth }) =>
    firer.y <= depth * ZONE && target.y - firer.y >= Math.abs(target.x - firer.x) * 0.4,
  facing,
  deploy,
};
