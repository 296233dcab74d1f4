import type { TrayContents, TrayDie } from "../../../activity/tray";
import type { WantedRoll } from "../../../chance/rolls";
import { type Hex, type HexGrid, hexLabel } from "../../../table/hexes";
import type { Lengths } from "../../../table/lengths";
import { type Piece, TERRAIN } from "../../../table/terrain";
import { mayUndo } from "./rolling";
import type { HexState } from "./state";
import type { OddsGroup, WorkingStep } from "./working";

export type UnitOption = { readonly value: number; readonly label: string };

/** What can be said before a die is rolled. The headlines go beside the button. */
export type Forecast = {
  readonly headlines: readonly string[];
  readonly working: readonly WorkingStep[];
  readonly odds: readonly OddsGroup[];
};

export type TargetPanel = {
  readonly targets: readonly UnitOption[];
  readonly target: number | null;
  /** Null under the house rule, as is the forecast. */
  readonly map: { readonly grid: HexGrid; readonly hex: Hex | null; readonly note: string } | null;
  readonly forecast: Forecast | null;
  /** Why opening fire would be refused. */
  readonly forbidden: string | null;
  readonly terrainNote: string | null;
};

/** A procedure that is underway, or just over. */
export type ProcedureReport = Omit<Forecast, "headlines"> & {
  readonly title: string;
  readonly note?: string;
  readonly news: readonly string[];
  readonly dice: readonly TrayDie[];
  readonly wanted: WantedRoll | null;
  readonly diceSoFar: number;
  readonly mayMeasure: boolean;
};

export const reportBasics = ({
  underway,
}: HexState): Pick<ProcedureReport, "wanted" | "diceSoFar" | "mayMeasure"> => ({
  wanted: underway?.wanted ?? null,
  diceSoFar: underway?.faces.length ?? 0,
  mayMeasure: Boolean(underway?.guess && !underway.wanted && !underway.measured),
});

export type HexPanel = {
  readonly refusal: string | null;
  readonly ownDice: boolean;
  readonly guessedRange: boolean;
  readonly mayUndo: boolean;
  readonly log: readonly string[];
};

export function hexPanel(state: HexState, lengths: Lengths, refusal: string | null): HexPanel {
  const {
    ownDice,
    table: { guessedRange = false },
  } = state;
  // An earlier guess, beside its result, would measure the next one.
  const log = state.log.map(({ text, hex, guess }) => {
    const place = guessedRange
      ? []
      : [hex && hexLabel(hex), guess && `guessed ${lengths.distance(guess)}`].filter(Boolean);
    return place.length > 0 ? `${text} (${place.join(", ")})` : text;
  });
  return { refusal, ownDice, guessedRange, mayUndo: mayUndo(state), log };
}

export function terrainNote(ignored: readonly Piece[]): string | null {
  const kinds = new Set(ignored.map(({ kind }) => TERRAIN[kind].label.toLowerCase()));
  return kinds.size > 0 ? `Played as level, open ground: ${[...kinds].join(", ")}.` : null;
}

export const tray = (panel: HexPanel | ProcedureReport): TrayContents =>
  "dice" in panel ? { dice: panel.dice } : {};
