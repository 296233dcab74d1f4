import type { WantedRoll } from "../../chance/rolls";
import { sentences } from "../../formats/words";
import { trueDistance } from "../../table/firing-line";
import { isolated } from "../../table/isolated";
import type { Lengths } from "../../table/lengths";
import { type Gunnery, hasDirectFire, type ShotReport, variantOf } from "../gunnery";
import { distanceOf, lineOf, type Mode } from "../order";
import type { TrayContents } from "../tray";
import { type AimingPanel, aimingPanel, type Party, partyOf, type WeaponCard } from "./aiming-panel";
import { readingsOf } from "./sequence";
import { type LogEntry, namesOf, type Over, type ShotSettings, type ShotState } from "./state";

type Always = {
  readonly log: readonly string[];
  readonly settings: ShotSettings;
  readonly conventions: Gunnery["conventions"];
  readonly deck: string | null;
  readonly credit: string | undefined;
  readonly variant: string | null;
  readonly variants: readonly string[];
};

type Shot = ShotReport & {
  readonly firer: Party;
  readonly target: Party;
  readonly weapon: WeaponCard;
  readonly mode: Mode;
  readonly hasModes: boolean;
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
  return `${firer} at ${target}: ${isolated(weapon)}, ${how}, ${setback ?? `${removed || "none"} removed`}.`;
}

function verdictOn(gunnery: Gunnery, { order, fired }: Over, lengths: Lengths): string {
  const { tape, truth } = readingsOf(order, fired, lengths);
  return order.mode === "indirect"
    ? sentences(
        `Your guess of ${tape} was ${lengths.miss(order.guess, distanceOf(order))}.`,
        gunnery.calledShort?.(order.weapon, lengths)?.why,
      )
    : `The target's base begins at ${truth}.`;
}

export function panelOf(state: ShotState, lengths: Lengths): ShotPanel {
  const { gunnery, phase, settings, pile } = state;
  const deck = gunnery.deck(state.table, lengths);
  const always: Always = {
    log: state.log.map((entry) => logWords(entry, lengths)),
    settings,
    conventions: gunnery.conventions,
    deck: deck && `${isolated(deck.name)}: ${pile.length} of ${deck.cards.length} cards left.`,
    credit: gunnery.credit,
    variant: variantOf(gunnery, state.table)?.name ?? null,
    variants: gunnery.variants?.map(({ name }) => name) ?? [],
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
    hasModes: hasDirectFire(gunnery),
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
      return { ...shot, step: "measured", distance, verdict: verdictOn(gunnery, phase, lengths) };
    }
  }
}

export const trayOf = (panel: ShotPanel): TrayContents => (panel.step === "aiming" ? {} : panel.tray);
