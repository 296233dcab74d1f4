import type { Gun } from "../../../../activity/order";
import * as shooting from "../../../../activity/shot";
import { loaded, withWeapon } from "../../../../activity/shot/declare";
import { startOf } from "../../../../activity/shot/sequence";
import type { ShotState } from "../../../../activity/shot/state";
import { fieldOf, weaponOf } from "../../../../activity/shot/state";
import { chanceFrom, hashOf, seeded } from "../../../../chance/random";
import { dealBattle } from "../../../../coach/dealer/battle";
import { type DealOptions, dealDoubtfulShot, dealShot } from "../../../../coach/dealer/deal";
import { BANDS } from "../../../../coach/dealer/draws";
import { THEMES } from "../../../../coach/dealer/forces";
import type { RecordedShot } from "../../../../coach/record";
import { combatantAt } from "../../../../table/battlefield";
import { SLACK_INCHES } from "../../../../table/footprint";
import { modelKey, type Table } from "../../../../table/table";
import type { SavedRound, ScreenDrill } from "../../formats/saved-round";
import { type SetUp, USUAL_SET_UP } from "../../formats/settings";
import { type Arms, currentShot, type RoundState, type Scene } from "./state";

type DrillRules = {
  readonly shots: number;
  /** Every shot is on the same table, so measuring one would give the next away. */
  readonly oneTable: boolean;
  readonly rated: boolean;
};

export const DRILL_RULES: Readonly<Record<ScreenDrill, DrillRules>> = {
  round: { shots: 10, oneTable: false, rated: true },
  daily: { shots: 10, oneTable: false, rated: true },
  "weak-spot": { shots: 10, oneTable: false, rated: false },
  "in-or-out": { shots: 10, oneTable: false, rated: false },
  battle: { shots: 6, oneTable: true, rated: false },
  "ranging-in": { shots: 6, oneTable: true, rated: false },
};

export const RANGED_IN_INCHES = 1;
/** Any closer and the first guess is usually right. */
const RANGING_BAND = { low: 18, high: BANDS.full.high };
const GUN = { unit: 0, model: 0 };

export const dailyId = (date: string): string => `daily-${date}`;
export const dateOfDaily = (id: string): string => id.replace("daily-", "");

/** A Daily takes nothing from the player's settings. */
export function setUpFor({ id, drill }: Pick<SavedRound, "id" | "drill">, chosen: SetUp): SetUp {
  if (drill === "daily") return { ...USUAL_SET_UP, theme: THEMES[hashOf(id) % THEMES.length] ?? THEMES[0] };
  return { size: chosen.size, band: chosen.band, theme: chosen.theme, ownWeapons: chosen.ownWeapons };
}

/** Lays the table for shot `number`, or for the whole of a drill that keeps one table. */
export function dealt(saved: SavedRound, number: number, own: Pick<RoundState, "gunnery" | "arms">): Scene {
  const { id, drill, setUp, weakSpot } = saved;
  const { gunnery } = own;
  const { weapons, deck } = saved.arms ?? (setUp.ownWeapons ? own.arms : {});
  const chance = chanceFrom(seeded(`${id} ${number}`));
  const isSmoke = drill === "ranging-in";
  const band = isSmoke && setUp.band === "full" ? RANGING_BAND : BANDS[setUp.band];
  const options: DealOptions = { gunnery, size: setUp.size, theme: setUp.theme, band, weakSpot, weapons };
  const armed = ({ table, weapon }: { table: Table; weapon: Gun }): ShotState =>
    withWeapon(
      shooting.init({
        gunnery,
        table: { ...table, deck },
        random: chance.state(),
        weapons: [weapon],
        firer: GUN,
        isSmoke,
      }),
      weapon.name,
    );
  if (drill === "battle") {
    const battle = dealBattle(chance, options);
    return { shot: armed(battle), viewpoint: battle.viewpoint, advances: battle.advances };
  }
  const isDirect = drill === "in-or-out";
  const deal = (isDirect ? dealDoubtfulShot : dealShot)(chance, options);
  const shot = loaded({ ...armed(deal), target: deal.target, mode: isDirect ? "direct" : "indirect" });
  return { shot, viewpoint: deal.viewpoint };
}

/** The own weapon and deck that the table is played with. A round keeps them, so that what was fired stays so. */
export function armsFired({ saved, arms, shot }: RoundState): Arms | undefined {
  if (saved.arms || !saved.setUp.ownWeapons) return saved.arms;
  return { weapons: arms.weapons?.filter(({ name }) => name === weaponOf(shot)?.name), deck: arms.deck };
}

/** The fallen lie where they fell. */
function advanced(shot: ShotState, inches: number): ShotState {
  const units = shot.table.units.map((unit, index) => {
    if (unit.side === "blue") return unit;
    const models = unit.models.map((model, place) =>
      shot.fates[modelKey({ unit: index, model: place })]?.removed
        ? model
        : { ...model, y: model.y - inches },
    );
    return { ...unit, models };
  });
  return { ...shot, table: { ...shot.table, units } };
}

/** The same table, made ready for the shot after shot `number`. */
export function carriedOn({ shot, viewpoint, advances }: Scene, number: number): Scene {
  const cleared = shooting.step(shot, { type: "nextShot" });
  if (advances) return { shot: advanced(cleared, advances[number - 1] ?? 0), viewpoint, advances };
  const fall = "resolved" in shot.phase ? shot.phase.resolved?.falls[0] : undefined;
  return { shot: cleared, viewpoint, lastFall: fall && { at: startOf(fall.area), shot } };
}

export const isRangedIn = ({ guess, distance }: RecordedShot): boolean =>
  Math.abs(guess - distance) <= RANGED_IN_INCHES;

export const isInReach = ({ guess, distance }: RecordedShot): boolean => distance <= guess + SLACK_INCHES;

export const isRightCall = (shot: RecordedShot): boolean => isInReach(shot) === (shot.call === "in");

/** Asked once the shot is over. */
export function isLastShot({ saved, shot }: Pick<RoundState, "saved" | "shot">): boolean {
  if (saved.number >= DRILL_RULES[saved.drill].shots) return true;
  const fired = currentShot(saved);
  if (saved.drill === "ranging-in") return fired !== undefined && isRangedIn(fired);
  if (saved.drill !== "battle") return false;
  const field = fieldOf(shot);
  return !combatantAt(field, GUN) || field.models.every(({ side }) => side === "blue");
}

export const measuresEachShot = ({ settings }: RoundState): boolean =>
  settings.reveal === "ask" || settings.reveal === "always";

export const mayMeasure = (state: RoundState): boolean =>
  measuresEachShot(state) &&
  !currentShot(state.saved)?.sealed &&
  (!DRILL_RULES[state.saved.drill].oneTable || isLastShot(state));
