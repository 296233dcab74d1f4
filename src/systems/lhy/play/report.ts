import type { TrayDie } from "../../../activity/tray";
import { counted } from "../../../formats/words";
import type { Hex } from "../../../table/hexes";
import { SIDE_NAMES } from "../../../table/table";
import { signed, type WorkingRow, type WorkingStep } from "../../hex/play/working";
import { type Terrain, terrainAt } from "../rules/board";
import { D10 } from "../rules/d10";
import { CASUALTY_TOTAL, type Verdict } from "../rules/effect";
import type { Landing } from "../rules/fire-action";
import { type Game, standingIn } from "../rules/game";
import { MORTARS } from "../rules/mortars";
import type { Loss } from "../rules/placement";
import { GREATEST_VALUE, LEAST_VALUE, markerValue, type Strength, stepsIn, sumOf } from "../rules/value";
import type { Step } from "./procedure";
import { type HexName, harmWords, IMPACT_WORDS, TERRAIN_WORDS } from "./wording";

type StepOf<Name extends Step["step"]> = Extract<Step, { step: Name }>;

const d10 = (face: number, note?: string): TrayDie => ({ face, sides: D10, note });

/** An HE marker's value in a hex, as the sum of its parts. */
export function strengthRows(game: Game, hex: Hex, strength: Strength, baseLabel = "Base"): WorkingRow[] {
  const { base, airburst, density, tem, mission } = strength;
  const [cover]: (Terrain | undefined)[] = terrainAt(game, hex);
  const rows: (WorkingRow | false)[] = [
    { label: baseLabel, value: signed(base), rule: "11.4.5" },
    airburst !== 0 && { label: "Airburst", value: signed(airburst), rule: "11.4.6" },
    density !== 0 && {
      label: `Density: ${counted(stepsIn(standingIn(game, hex)), "step")}`,
      value: signed(density),
      rule: "11.4.6",
    },
    tem !== 0 && {
      label: `Best TEM: ${cover ? TERRAIN_WORDS[cover] : ""}`,
      value: signed(tem),
      rule: "11.4.6",
    },
    mission !== 0 && { label: "Mission modifier", value: signed(mission) },
    sumOf(strength) > GREATEST_VALUE
      ? { label: "Value, at its limit", value: signed(markerValue(strength)), rule: "11.2", total: true }
      : { label: "Value", value: signed(markerValue(strength)), total: true },
  ];
  return rows.filter((row) => row !== false);
}

const LOSS_WORDS: Readonly<Record<Loss, string>> = {
  water: "It falls in water, and is lost (11.4.11).",
  offTable: "It falls off the table, and is lost.",
  noSecondary: "It scatters, and is lost: this mortar has no Secondary markers.",
  tooLow: `Its value is below ${signed(LEAST_VALUE)}, so it is not placed (11.2).`,
};

function landingWorking(game: Game, { fall, marker }: Landing, number: number, nameOf: HexName): WorkingStep {
  const how =
    fall.die === null
      ? "No roll is needed: it lands on"
      : fall.impact === "primary"
        ? "On target:"
        : "It scatters to";
  const what = marker?.ammo === "he" ? `, as ${IMPACT_WORDS[fall.impact]}` : "";
  return {
    title: `Marker ${number}`,
    rule: fall.die === null ? "11.4.5.4" : "11.4.5",
    dice: fall.die === null ? [] : [d10(fall.die)],
    rows:
      marker?.ammo === "he"
        ? strengthRows(game, fall.hex, marker.strength, `${IMPACT_WORDS[fall.impact]} base`)
        : [],
    verdicts: [fall.lost ? LOSS_WORDS[fall.lost] : `${how} ${nameOf(fall.hex)}${what}.`],
  };
}

export const verdictWords = ({ unit, harm }: Verdict): string => `${unit.name} ${harmWords(unit, harm)}.`;

function testWorking(test: StepOf<"test">): WorkingStep {
  const { party, unit, die, value, total } = test;
  const led = party.led ? [{ label: "A leader’s help", value: signed(-1), rule: "13.3" }] : [];
  return {
    title: `${unit.name} is tested`,
    rule: "13.3",
    rows: [
      { label: "The best marker’s die", value: String(die) },
      party.exposed
        ? { label: "Its value with no TEM", value: signed(value), rule: "11.4.7" }
        : { label: "Its value", value: signed(value), rule: "11.4.6" },
      ...led,
      {
        label: `Total, against Cohesion ${unit.cohesion}`,
        value: String(total).replace("-", "−"),
        total: true,
      },
    ],
    verdicts: [
      test.harm !== "none" && total >= CASUALTY_TOTAL
        ? `${CASUALTY_TOTAL} or more is a casualty. ${verdictWords(test)}`
        : verdictWords(test),
    ],
  };
}

const SEQUEL_WORDS = {
  moves: "moves on",
  withdraws: "must withdraw",
  stays: "stays where it is",
  removed: "is removed",
  trapped: "has nowhere to withdraw to, and stays",
} as const;

export const sequelWords = ({ sequels }: StepOf<"sequels">): string[] =>
  sequels.map(({ unit, sequel }) => `${unit.name} ${SEQUEL_WORDS[sequel]}.`);

export function markersOffWords({ he, smoke, smokeLeft }: StepOf<"markersOff">): string[] {
  return [
    ...(he > 0 ? [`Removed: ${counted(he, "HE marker")}.`] : []),
    ...(smoke > 0 ? [`The smoke thins by one marker in each hex, which leaves ${smokeLeft || "none"}.`] : []),
  ];
}

export function recoveryWords({ side, mortar, die, ready }: StepOf<"recovery">): string {
  const { name, recoversOn } = MORTARS[mortar];
  const whose = `${SIDE_NAMES[side]}’s ${name}`;
  if (die === null) return `${whose} has fired. It first rolls to recover at the end of the next turn.`;
  return `${whose} needs 1–${recoversOn} and rolls ${die}: it ${ready ? "is ready" : "has not recovered"}.`;
}

export const cohesionWords = ({ die, cohesion, granted }: StepOf<"cohesion">): string =>
  `The leader rolls ${die} against his Cohesion of ${cohesion}: ${granted ? "the fire comes down" : "the request is refused, and the mortar stays ready"}.`;

function workingOf(game: Game, step: Step, landings: readonly Step[], nameOf: HexName): WorkingStep {
  switch (step.step) {
    case "cohesion":
      return {
        title: "Fire on My Position",
        rule: "11.4.4.2",
        dice: [d10(step.die)],
        verdicts: [cohesionWords(step)],
      };
    case "landing":
      return landingWorking(game, step, landings.indexOf(step) + 1, nameOf);
    case "markerDice": {
      const values = step.markers.map((marker) => signed(markerValue(marker)));
      return {
        title: "One die for each marker",
        rule: "13.1",
        dice: step.faces.map((face, at) => d10(face, values[at])),
      };
    }
    case "test":
      return testWorking(step);
    case "mates":
      return {
        title: "The rest of the stack",
        rule: "13.3",
        dice: step.checks.map(({ die, unit }) => d10(die, unit.name)),
        verdicts: step.checks.map(
          (check) => `${check.die} against Cohesion ${check.unit.cohesion}: ${verdictWords(check)}`,
        ),
      };
    case "vehicle":
      return {
        title: "Vehicles",
        rule: "13.3",
        verdicts: [
          step.harm === "none"
            ? "No marker with a base of +2 rolled a 10, so no vehicle is hit."
            : `A marker with a base of +2 rolled a 10. ${verdictWords(step)}`,
        ],
      };
    case "sequels":
      return { title: "Leaving the hex", rule: "11.4.7", verdicts: sequelWords(step) };
    case "markersOff":
      return { title: "Markers come off", rule: "5.0 V", verdicts: markersOffWords(step) };
    case "recovery":
      return {
        title: "Recovery",
        rule: "11.4.8",
        dice: step.die === null ? [] : [d10(step.die)],
        verdicts: [recoveryWords(step)],
      };
  }
}

/** Each step with its dice, its sum and its rule. `game` is as it stood beforehand. */
export function workingFor(game: Game, steps: readonly Step[], nameOf: HexName): WorkingStep[] {
  const landings = steps.filter(({ step }) => step === "landing");
  return steps
    .map((step) => workingOf(game, step, landings, nameOf))
    .filter(({ dice = [], verdicts = [] }) => dice.length + verdicts.length > 0);
}
