import type { WantedRoll } from "../../chance/rolls";
import { trueDistance } from "../../table/firing-line";
import type { Lengths } from "../../table/lengths";
import type { Gunnery, ShotReport } from "../gunnery";
import type { Mode } from "../order";
import { distanceOf, lineOf } from "../order";
import type { TrayContents } from "../tray";
import type { AimingPanel, Party, WeaponCard } from "./aiming-panel";
import { aimingPanel, partyOf } from "./aiming-panel";
import { readingsOf } from "./sequence";
import type { LogEntry, Over, ShotSettings, ShotState } from "./state";
import { namesOf } from "./state";

type Always = {
  readonly log: readonly string[];
  readonly settings: ShotSettings;
  readonly conventions: Gunnery["conventions"];
  readonly deck: string | null;
};

type Shot = ShotReport & {
  readonly firer: Party;
  readonly target: Party;
  readonly weapon: WeaponCard;
  readonly mode: Mode;
};

export type ShotPanel = Always &
  (
    | AimingPanel
    | (Shot & { readonly step: "entering"; readonly wanted: WantedRoll; readonly entered: number })
    | (Shot & { readonly step: "placed"; readonly goOn: string })
    | (Shot & { readonly step: "resolved"; readonly mayMeasure: boolean })
    | (Shot & { readonly step: "measured"; readonly distance: string; readonly verdict: string })
  );

const SILENT: ShotReport = { story: [], toll: "", lines: [], tray: {} };

export function reportOf({ gunnery, table, phase }: ShotState, lengths: Lengths): ShotReport {
  if (phase.step === "aiming" || !phase.fired) return SILENT;
  if ("resolved" in phase && !phase.resolved) return { ...SILENT, story: ["You held your fire."] };
  const resolved = "resolved" in phase ? phase.resolved : null;
  return gunnery.report(phase.order, phase.fired, resolved, namesOf(table.units), lengths);
}

function logWords({ firer, target, weapon, guess, setback, removed }: LogEntry, lengths: Lengths): string {
  const how = guess === null ? "direct" : `guess ${lengths.distance(guess)}`;
  return `${firer} at ${target}: ${weapon}, ${how}, ${setback ?? `${removed || "none"} removed`}.`;
}

function verdictOn({ order, fired }: Over, lengths: Lengths): string {
  const { tape, truth } = readingsOf(order, fired, lengths);
  return order.mode === "indirect"
    ? `Your guess of ${tape} was ${lengths.miss(order.guess, distanceOf(order))}.`
    : `The target's base begins at ${truth}.`;
}

export function panelOf(state: ShotState, lengths: Lengths): ShotPanel {
  const { gunnery, phase, settings, pile } = state;
  const deck = gunnery.deck(state.table, lengths);
  const always: Always = {
    log: state.log.map((entry) => logWords(entry, lengths)),
    settings,
    conventions: gunnery.conventions,
    deck: deck && `${deck.name}: ${pile.length} of ${deck.cards.length} cards left.`,
  };
  if (phase.step === "aiming") return { ...always, ...aimingPanel(state, lengths) };
  const { order } = phase;
  const shot = {
    ...always,
    ...reportOf(state, lengths),
    firer: partyOf(state, order.firer.ref),
    target: partyOf(state, order.target.ref),
    weapon: order.weapon,
    mode: order.mode,
  };
  switch (phase.step) {
    case "entering": {
      const wanted = phase.wanted.left ? { ...phase.wanted, faces: deck?.cards } : phase.wanted;
      return { ...shot, step: "entering", wanted, entered: phase.faces.length };
    }
    case "placed":
      return { ...shot, step: "placed", goOn: gunnery.goOn };
    case "resolved":
      return { ...shot, step: "resolved", mayMeasure: settings.reveal !== "never" };
    case "measured": {
      const distance = lengths.distance(trueDistance(lineOf(order), order.target));
      return { ...shot, step: "measured", distance, verdict: verdictOn(phase, lengths) };
    }
  }
}

export const trayOf = (panel: ShotPanel): TrayContents => (panel.step === "aiming" ? {} : panel.tray);
