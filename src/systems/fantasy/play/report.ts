import type { ResultLine, ShotReport } from "../../../activity/gunnery";
import type { Order } from "../../../activity/order";
import type { TrayDie } from "../../../activity/tray";
import { counted, sentences } from "../../../formats/words";
import type { Lengths } from "../../../table/lengths";
import { TERRAIN } from "../../../table/terrain";
import type { Artillery } from "../rules/dice";
import { type Flight, guessOf, isSlain, type Misfire, type Shot, type Touched } from "../rules/shot";
import { PARTIAL_HIT, type Place, type ScatterDice } from "../rules/template";
import type { Weapon } from "../rules/weapons";

type Wounded = Shot["hits"][number];
type Told = { readonly story: readonly string[]; readonly dice: readonly TrayDie[]; readonly drift?: string };

const MISFIRES: Readonly<Record<Misfire, string>> = {
  destroyed: "The machine is destroyed, with its crew.",
  delayed: "No shot this turn or next.",
  "no-shot": "No shot this turn.",
};

const WAYS = [
  "long",
  "long and right",
  "right",
  "short and right",
  "short",
  "short and left",
  "left",
  "long and left",
];

const artilleryDie = (face: Artillery, note: string): TrayDie => ({
  face: face === "misfire" ? "Misfire" : String(face),
  coloured: true,
  note,
});

const scatterDice = ({ scatter, artillery, bearing }: ScatterDice): TrayDie[] => [
  { face: scatter === "hit" ? "Hit" : { bearing: bearing ?? 0 }, note: "scatter" },
  artilleryDie(artillery, "artillery"),
];

/** Where a building stops the ball goes unsaid, since that would measure the way to the building. */
function ballTold(
  { dice: { carry, bounce }, path }: Extract<Flight, { kind: "ball" }>,
  lengths: Lengths,
): Told {
  const stop = path.stoppedBy && TERRAIN[path.stoppedBy].label.toLowerCase();
  const ending =
    bounce === "misfire"
      ? "it sticks where it struck, and the gun is unharmed"
      : stop
        ? `the ${stop} stops it`
        : `it bounces on to ${lengths.distance(path.rest)}`;
  const bounced = bounce === "misfire" || stop ? "stuck" : `bounced ${lengths.size(bounce)}`;
  return {
    story: [
      `Artillery die ${carry}: the ball strikes at ${lengths.distance(path.strike)}.`,
      sentences(
        `Second artillery die ${bounce}: ${ending}.`,
        path.spared > 0 &&
          `It crosses ${counted(path.hit.length + path.spared, "base")}, but hits only one a rank.`,
      ),
    ],
    dice: [artilleryDie(carry, "strike"), artilleryDie(bounce, "bounce")],
    drift: `the ball struck ${lengths.size(carry)} beyond the call and ${bounced}`,
  };
}

function templateTold(dice: ScatterDice, { missile }: Weapon, lengths: Lengths): Told {
  const { artillery, bearing } = dice;
  if (bearing === null || artillery === "misfire")
    return {
      story: [`Scatter die hit, artillery die ${artillery}: the ${missile} lands where you guessed.`],
      dice: scatterDice(dice),
    };
  const stray = `${lengths.size(artillery)} ${WAYS[Math.round(bearing / 45) % WAYS.length]}`;
  return {
    story: [
      `Scatter die an arrow at ${bearing}°, artillery die ${artillery}: the ${missile} lands ${stray}.`,
    ],
    dice: scatterDice(dice),
    drift: `the dice moved the ${missile} ${stray}`,
  };
}

function flightTold(flight: Flight, weapon: Weapon, lengths: Lengths): Told {
  if (flight.kind === "ball") return ballTold(flight, lengths);
  if (flight.kind === "template") return templateTold(flight.dice, weapon, lengths);
  const thrown = flight.dice ? scatterDice(flight.dice) : [artilleryDie("misfire", "strike")];
  return {
    story: [`The artillery die is a misfire. The misfire chart rolls ${flight.chartDie}.`],
    dice: [...thrown, { face: flight.chartDie, note: "chart" }],
  };
}

function tollWords({ firer }: Order, { flight, hits, missed }: Shot): string {
  if (flight.kind === "misfire") return MISFIRES[flight.result];
  if (hits.length === 0)
    return flight.kind === "template" && missed.length === 0
      ? "No model is under the template."
      : "No model is hit.";
  const slain = hits.filter(isSlain).length;
  const hurt = hits.filter(({ woundsLost }) => woundsLost > 0);
  const parts = [
    counted(hits.length, "hit"),
    slain > 0 && `${slain} slain`,
    hurt.length > slain && `${hurt.length - slain} wounded`,
    hurt.length === 0 && "no harm done",
    hurt.some(({ model }) => model.side === firer.side) && "with harm to your own side",
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

function fateWords(hit: Wounded): string {
  if (isSlain(hit)) return "slain";
  const left = hit.profile.wounds - hit.woundsLost;
  if (hit.woundsLost > 0) return `${counted(hit.woundsLost, "Wound")} lost, ${left} left`;
  return hit.dice.length > 1 ? "saved" : "unharmed";
}

const PLACES: Readonly<Record<Place, string>> = {
  centre: "Under the centre.",
  whole: "Wholly under.",
  partial: "Partly under:",
};

/** The models' rolls, each in the order of the models, with what it needed. */
function rollWords(group: readonly [Wounded, ...Wounded[]]): string {
  const [{ blow, profile, needs, dice }] = group;
  const match = `Strength ${blow.strength} against Toughness ${profile.toughness}`;
  if (needs.wound === null) return `${match} cannot wound.`;
  const asked = {
    wound: `${match} wounds on ${needs.wound}+`,
    save: `Armour saves on ${needs.save}+`,
    ward: `The ward saves on ${needs.ward}+`,
    wounds: `${blow.wounds} wounds${blow.wounds === "D3" ? ", on a D6 halved" : ""}`,
  };
  return sentences(
    ...dice.map(
      ({ test }, at) => `${asked[test]}: rolled ${group.map((hit) => hit.dice[at]?.face).join(", ")}.`,
    ),
  );
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => unknown[]): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item).join("|");
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** A line for each result, with the models of a unit that fared alike taken together. */
function resultLines({ hits, missed }: Shot, names: readonly string[]): ResultLine[] {
  const line = (group: readonly [Touched, ...Touched[]], fate: string, rolls?: string): ResultLine => {
    const [{ model, place }] = group;
    const numbers = group.map((touched) => touched.model.ref.model + 1).join(", ");
    const partialDice = group.map(({ partialDie }) => partialDie).join(", ");
    return {
      under: place === "partial" ? "partial" : "whole",
      what: `${names[model.ref.unit]}, model${group.length > 1 ? "s" : ""} ${numbers}: ${fate}`,
      why: sentences(
        place && PLACES[place],
        place === "partial" && `hit on ${PARTIAL_HIT}+, rolled ${partialDice}.`,
        rolls,
      ),
    };
  };
  const alike = (hit: Wounded): unknown[] => [
    ...[hit.model.ref.unit, hit.place, hit.profile.toughness, fateWords(hit)],
    ...hit.dice.map(({ test }) => test),
  ];
  const worstFirst = hits.toSorted((a, b) => b.woundsLost - a.woundsLost);
  return [
    ...grouped(worstFirst, alike).map((group) => line(group, fateWords(group[0]), rollWords(group))),
    ...grouped(missed, ({ model }) => [model.ref.unit]).map((group) => line(group, "missed")),
  ];
}

export function report(
  order: Order<Weapon>,
  shot: Shot | null,
  names: readonly string[],
  lengths: Lengths,
): ShotReport {
  const laid = order.weapon.blast === null ? "A marker" : "The template";
  const first = `${laid} is set down at your guess of ${lengths.distance(guessOf(order))}.`;
  if (!shot) return { story: [first], toll: "", lines: [], tray: {} };
  const { story, dice, drift } = flightTold(shot.flight, order.weapon, lengths);
  return {
    story: [first, ...story],
    toll: tollWords(order, shot),
    lines: resultLines(shot, names),
    tray: { dice },
    drift,
  };
}
