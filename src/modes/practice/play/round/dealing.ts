import type { Gunnery } from "../../../../activity/gunnery";
import { findWeapon, type Gun } from "../../../../activity/order";
import * as shooting from "../../../../activity/shot";
import { withWeapon } from "../../../../activity/shot/declare";
import { chanceFrom, hashOf, seeded } from "../../../../chance/random";
import type { DealOptions, DealtShot } from "../../../../coach/dealer/deal";
import { BANDS } from "../../../../coach/dealer/draws";
import { THEMES } from "../../../../coach/dealer/forces";
import { DRILL_LIST } from "../../../../coach/drill-list";
import type { SavedRound } from "../../formats/saved-round";
import { type SetUp, setUpIn, USUAL_SET_UP } from "../../formats/settings";
import type { Dealing, DrillRules } from "./drill-rules";
import type { Arms, RoundState, Scene, Supplies } from "./state";

export const dailyId = (date: string): string => `daily-${date}`;
export const dateOfDaily = (id: string): string => id.replace("daily-", "");

/** A round that is the same for everyone takes nothing from the player's settings. */
export function setUpFor(
  rules: DrillRules,
  { id, drill }: Pick<SavedRound, "id" | "drill">,
  chosen: SetUp,
): SetUp {
  if (DRILL_LIST[drill].isShared)
    return { ...USUAL_SET_UP, theme: THEMES[hashOf(id) % THEMES.length] ?? THEMES[0] };
  return setUpIn(rules.setUp?.(chosen) ?? chosen);
}

/** In an order that any part of the list keeps, so that those which were dealt are enough to deal them again. */
const inSeededOrder = (weapons: readonly Gun[], seed: string): Gun[] =>
  weapons
    .map((weapon) => ({ weapon, place: chanceFrom(seeded(`${seed} ${weapon.name}`)).uniform() }))
    .sort((one, other) => one.place - other.place)
    .map(({ weapon }) => weapon);

/** Lays the table for shot `number`, or for the whole of a drill that carries on with one. */
export function dealt(saved: SavedRound, number: number, supplies: Supplies): Scene {
  const { id, setUp, weakSpot } = saved;
  const game = supplies.games[setUp.system];
  if (!game) throw new RangeError(`The rule system ${setUp.system} is not loaded`);
  const { gunnery, armies } = game;
  const arms = saved.arms ?? (setUp.ownWeapons ? supplies.arms : {});
  const seed = `${id} ${number}`;
  const { facts = {} } = gunnery.variants?.find(({ name }) => name === setUp.variant) ?? {};
  const known = gunnery.weapons({ ...facts, weapons: arms.weapons });
  const own = new Set<Gun>(arms.weapons);
  const chosen = findWeapon(setUp.weapon, known);
  const weapons = chosen
    ? [chosen]
    : inSeededOrder(
        known.filter((weapon) => own.has(weapon)),
        seed,
      );
  const options: DealOptions = {
    ...setUp,
    band: BANDS[setUp.band],
    gunnery,
    facts,
    armies,
    weakSpot,
    weapons,
  };
  return supplies.rules.deal({ saved, number, chance: chanceFrom(seeded(seed)), options, arms });
}

/** A generic gun is none of a rule system's own weapons, so a dealt unit carries its gun by plain name. */
export const takingAnyName = (gunnery: Gunnery): Gunnery => ({
  ...gunnery,
  carried: (unit) => unit.weapon,
  armed: (unit, weapon) => ({ ...unit, weapon }),
});

type Laid = Pick<DealtShot, "table" | "weapon" | "named" | "firer" | "target" | "viewpoint">;

/** Arms the firer of a dealt shot, and aims it. */
export function sceneFor({ chance, options, arms }: Dealing, laid: Laid, isSmoke = false): Scene {
  const { table, weapon, named, firer, target, viewpoint } = laid;
  const shot = shooting.init({
    gunnery: takingAnyName(options.gunnery),
    table: { ...table, deck: table.deck ?? arms.deck },
    random: chance.state(),
    weapons: [weapon],
    firer,
    target,
    isSmoke,
  });
  return { shot: withWeapon(shot, weapon.name), viewpoint, named: named ? [named] : [] };
}

/** The own weapons and deck that the table is played with. A round keeps them, so that what was fired stays so. */
export function armsFired({ saved, arms, named }: RoundState): Arms | undefined {
  if (saved.arms || !saved.setUp.ownWeapons) return saved.arms;
  return { weapons: arms.weapons?.filter((own) => named.includes(own)), deck: arms.deck };
}
