import { everyRoll, type Weighted } from "../../../chance/dice";
import { rollerOf } from "../../../chance/rolls";
import { type Hex, neighbours, sameHex } from "../../../table/hexes";
import type { Side } from "../../../table/table";
import { type Counter, isVehicle } from "./counters";
import { D10 } from "./d10";
import { type Harm, hitsVehicle, type Party, partiesOf, testResult, totalAgainst } from "./effect";
import { landingOf } from "./fire-action";
import { type Game, markersAt, standingIn } from "./game";
import { isHe, type Marker } from "./markers";
import { markersIn, type Salvo } from "./placement";
import { answerTo, type Request } from "./request";
import { stackOf } from "./resolution";
import type { Strength } from "./value";

export type TestOdds = {
  readonly unit: Counter;
  readonly unharmed: number;
  readonly disrupted: number;
  readonly casualty: number;
};

export type HexOdds = {
  readonly hex: Hex;
  /** That at least one of the salvo's markers lands in it. */
  readonly marked: number;
  /** For the tested unit of each party. */
  readonly tests: readonly TestOdds[];
  /** That a vehicle would be hit, were one there. */
  readonly vehicleHit: number;
};

export type SalvoOdds = {
  /** The target hex, and then its neighbours. */
  readonly hexes: readonly HexOdds[];
  /** That any friend on foot is harmed, and that a friendly vehicle is hit. */
  readonly friendHarmed: number;
  readonly friendlyVehicleHit: number;
};

/** Every way in which one marker can land and then roll for effect. */
type Shell = Weighted<{ readonly marker: Marker | null; readonly die: number }>[];

type Event = (hex: Hex, strength: Strength, die: number) => boolean;

const CASUALTIES: readonly Harm[] = ["reduced", "eliminated"];
const HARMS: readonly Harm[] = ["disrupted", ...CASUALTIES];

const shellOf = (landings: readonly Weighted<Marker | null>[]): Shell =>
  landings.flatMap(({ result: marker, chance }) =>
    everyRoll((dice) => dice.roll(D10)).map((effect) => ({
      result: { marker, die: effect.result },
      chance: chance * effect.chance,
    })),
  );

/** Markers fall and roll apart from one another, so the chance that none does a thing is a product. */
const chanceOfAny = (shells: readonly Shell[], happens: (way: Shell[number]["result"]) => boolean): number =>
  1 -
  shells.reduce(
    (none, shell) =>
      none * Math.max(0, 1 - shell.reduce((sum, way) => sum + (happens(way.result) ? way.chance : 0), 0)),
    1,
  );

/**
 * The exact odds of a salvo, with any HE markers that already lie in those hexes, if nobody moves.
 * Only the highest total counts and a higher one never does less, so a unit suffers the worst that any marker does.
 */
export function salvoOdds(game: Game, salvo: Salvo, side: Side): SalvoOdds {
  const hexes = [salvo.target, ...neighbours(salvo.target)];
  const falling = Array.from({ length: markersIn(salvo) }, (_, index) =>
    shellOf(everyRoll((dice) => landingOf(game, salvo, index, rollerOf(dice)).marker)),
  );
  const lying = hexes
    .flatMap((hex) => markersAt(game, hex))
    .map((result) => shellOf([{ result, chance: 1 }]));
  const chanceOf = (event: Event): number =>
    chanceOfAny(
      [...falling, ...lying],
      ({ marker, die }) => marker !== null && isHe(marker) && event(marker.hex, marker.strength, die),
    );
  const suffers =
    (where: Hex, party: Party, harms: readonly Harm[]): Event =>
    (hex, strength, die) =>
      sameHex(hex, where) && harms.includes(testResult(party.tested, totalAgainst(party, strength, die)));

  const friendEvents: Event[] = [];
  let friendlyVehiclesSpared = 1;
  const odds = hexes.map((hex): HexOdds => {
    const units = standingIn(game, hex);
    const tests = partiesOf(stackOf(game, hex, units, false)).map((party) => {
      const harm = suffers(hex, party, HARMS);
      if (party.tested.side === side) friendEvents.push(harm);
      const [harmed, casualty] = [chanceOf(harm), chanceOf(suffers(hex, party, CASUALTIES))];
      return { unit: party.tested, unharmed: 1 - harmed, disrupted: harmed - casualty, casualty };
    });
    const vehicleHit = chanceOf((where, strength, die) => sameHex(where, hex) && hitsVehicle(strength, die));
    const vehicles = units.filter(isVehicle);
    const friendly = vehicles.filter((vehicle) => vehicle.side === side).length;
    // A salvo's heavy markers all fall on one hex, so the hexes are independent in this.
    if (friendly > 0) friendlyVehiclesSpared *= 1 - (vehicleHit * friendly) / vehicles.length;
    const marked = chanceOfAny(falling, ({ marker }) => marker !== null && sameHex(marker.hex, hex));
    return { hex, marked, tests, vehicleHit };
  });
  return {
    hexes: odds,
    friendHarmed: chanceOf((...shell) => friendEvents.some((event) => event(...shell))),
    friendlyVehicleHit: 1 - friendlyVehiclesSpared,
  };
}

export const chanceGranted = (request: Request): number =>
  everyRoll((dice) => answerTo(request, rollerOf(dice))).reduce(
    (sum, { result, chance }) => sum + (result.refusal ? 0 : chance),
    0,
  );
