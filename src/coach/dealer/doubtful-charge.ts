import type { ChargeRule } from "../../activity/charge";
import type { Chance } from "../../chance/random";
import { along, distanceBetween, turned } from "../../table/plane";
import { DEFAULT_SKILL, type Model, miniatureOf, type Table, type TableSize } from "../../table/table";
import type { Viewpoint } from "../../table/viewpoint";
import { drawViewpoint } from "./camera";
import { drawScenery } from "./dressing";
import { footprintOf, formUp } from "./forces";
import { RANKED_ARMIES, REGIMENTS } from "./ranked-armies";
import { type Setting, scaleOf, tableIn, USUAL_SETTING } from "./setting";
import { laneBetween, liesOnTable } from "./space";

/** The first unit charges the second. */
export type DealtCharge = { readonly table: Table; readonly viewpoint: Viewpoint };

const DOUBT = 0.2;
const MOST_TRIES = 200;
/** In inches. Nothing stands this near to the way of the charge, so that the ground is open. */
const OPEN_GROUND = 12;

/** It holds the longest charge, with both regiments. */
export const suitsCharge = ({ width, depth }: TableSize): boolean => width >= 30 && depth >= 30;

type Regiments = readonly [chargers: [Model, ...Model[]], targets: [Model, ...Model[]]];

/** Slides the targets towards the chargers or away, until the charge is `share` of the reach. */
function atShare(
  rule: ChargeRule,
  [chargers, first]: Regiments,
  bearing: number,
  share: number,
): Model[] | null {
  const movement = rule.movementOf(chargers[0].figure);
  let targets: Model[] = first;
  for (let slides = 0; slides < 5; slides += 1) {
    const charge = rule.charge(chargers.map(miniatureOf), targets.map(miniatureOf), movement);
    if ("refused" in charge) return null;
    const gap = charge.reach * share - charge.distance;
    if (Math.abs(gap) < 0.05) return targets;
    targets = targets.map((model) => ({ ...model, ...along(model, turned({ x: 0, y: 1 }, bearing), gap) }));
  }
  return null;
}

/** A charge over open ground whose distance, wheel and all, is within a fifth of the reach. Most need a wheel. */
export function dealDoubtfulCharge(chance: Chance, options: Partial<Setting>, rule: ChargeRule): DealtCharge {
  const setting = { ...USUAL_SETTING, ...options };
  const { size } = setting;
  // Drawn once, so that a placement which fails cannot favour either answer.
  const share = chance.uniform(1 - DOUBT, 1 + DOUBT);
  const [ours, theirs] = [chance.pick(REGIMENTS.blue), chance.pick(REGIMENTS.red)];
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const rotation = chance.uniform(-20, 20);
    const bearing = rotation + chance.pick([-1, 1]) * chance.uniform(15, 50);
    const from = { x: size.width * chance.uniform(0.2, 0.8), y: size.depth * chance.uniform(0.2, 0.45) };
    const to = along(from, turned({ x: 0, y: 1 }, bearing), 2 * rule.movementOf(ours.figure) + 2);
    const chargers = formUp(chance, ours, { ...from, rotation, ...scaleOf(setting) });
    const first = formUp(chance, theirs, {
      ...to,
      rotation: 180 + chance.uniform(-25, 25),
      ...scaleOf(setting),
    });
    const targets = atShare(rule, [chargers, first], bearing, share);
    const [target] = targets ?? [];
    const bases = [...chargers, ...(targets ?? [])].map(footprintOf);
    if (!targets || !target || !bases.every((base) => liesOnTable(size, base))) continue;

    // A charge is short, so the player walks round to its end of the table.
    const viewpoint = Array.from({ length: 4 }, () =>
      drawViewpoint(chance, size, [from, target], chance.uniform(0, 90)),
    ).reduce((best, view) =>
      distanceBetween(view.eye, from) < distanceBetween(best.eye, from) ? view : best,
    );
    const taken = [...bases, laneBetween(from, target, OPEN_GROUND)];
    const site = { ...setting, taken, lanes: [], eye: viewpoint.eye, watched: [from, target] };
    const others = RANKED_ARMIES.deploy(chance, site, { blue: from, red: target });
    taken.push(...others.flatMap(({ models }) => models.map(footprintOf)));
    const units = [
      { name: ours.name, side: "blue", skill: DEFAULT_SKILL, models: chargers } as const,
      { name: theirs.name, side: "red", skill: DEFAULT_SKILL, models: targets } as const,
      ...others,
    ];
    return { table: tableIn(chance, setting, { terrain: drawScenery(chance, site), units }), viewpoint };
  }
  throw new RangeError(`No charge fits a ${size.width} × ${size.depth} table`);
}
