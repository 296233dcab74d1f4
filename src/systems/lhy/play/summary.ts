import { counted } from "../../../formats/words";
import { hexLabel } from "../../../table/hexes";
import type { LogEntry } from "../../hex/play/state";
import { signed } from "../../hex/play/working";
import { forceAt } from "../../hex/rules/board";
import { byHex, impactOf, isHe, type Marker } from "../rules/markers";
import { MORTARS } from "../rules/mortars";
import { markerValue } from "../rules/value";
import type { Step } from "./procedure";
import { cohesionWords, markersOffWords, recoveryWords, sequelWords, verdictWords } from "./report";
import type { LhyUnderway } from "./state";
import { type HexName, IMPACT_WORDS } from "./wording";

export const markersOf = (steps: readonly Step[]): Marker[] =>
  steps.flatMap((step) => (step.step === "landing" && step.marker ? [step.marker] : []));

/** What lies in one hex. */
export function pileWords(markers: readonly Marker[]): string {
  const shells = markers.filter(isHe);
  const values = [...new Set(shells.map(({ strength }) => signed(markerValue(strength))))].join(" and ");
  const impact = impactOf(markers);
  const smoke = markers.length - shells.length;
  return [
    impact !== "none" &&
      `${IMPACT_WORDS[impact]} Impact Hex, ${counted(shells.length, "marker")} at ${values}`,
    smoke > 0 && counted(smoke, "smoke marker"),
  ]
    .filter(Boolean)
    .join(", and ");
}

/** The results that name no hex. */
function resultsOf(step: Step): string[] {
  switch (step.step) {
    case "cohesion":
      return [cohesionWords(step)];
    case "test":
    case "vehicle":
      return [verdictWords(step)];
    case "mates":
      return step.checks.map(verdictWords);
    case "sequels":
      return sequelWords(step);
    case "markersOff":
      return markersOffWords(step);
    case "recovery":
      return [recoveryWords(step)];
    default:
      return [];
  }
}

/** What has happened so far, a line for each result. */
export function summaryOf(steps: readonly Step[], nameOf: HexName): string[] {
  const lost = steps.filter((step) => step.step === "landing" && !step.marker).length;
  return [
    ...steps.flatMap(resultsOf),
    ...byHex(markersOf(steps)).map(
      ({ hex, markers }) => `${nameOf(hex).replace(/^t/, "T")}: ${pileWords(markers)}.`,
    ),
    ...(lost > 0 ? [`Lost: ${counted(lost, "marker")}.`] : []),
  ];
}

export function titleOf({ before, procedure }: LhyUnderway, nameOf: HexName = hexLabel): string {
  switch (procedure.kind) {
    case "request": {
      const { observer, mortar, ammo } = procedure.call;
      return `${forceAt(before, observer).name} calls ${ammo === "he" ? "HE" : "smoke"}: ${MORTARS[mortar].name}`;
    }
    case "resolve":
      return `Fire on ${nameOf(procedure.hex)}`;
    case "move":
      return `Leaving ${nameOf(procedure.hex)}`;
    case "endTurn":
      return `The end of turn ${before.turn}`;
  }
}

export function logEntry(underway: LhyUnderway): LogEntry {
  const { before, procedure, steps } = underway;
  const results = steps.flatMap(resultsOf);
  const text = (...lines: string[]): string =>
    `Turn ${before.turn}. ${lines.join(" ") || "Nobody is harmed."}`;
  if (procedure.kind === "endTurn") return { text: text("The turn ends.", ...results) };
  if (procedure.kind !== "request") return { text: text(...results), hex: procedure.hex };
  return { text: text(`${titleOf(underway)}.`, ...results), hex: procedure.target ?? undefined };
}
