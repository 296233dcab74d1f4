import { counted } from "../../../formats/words";
import { sameHex } from "../../../table/hexes";
import { type TargetPanel, terrainNote, type UnitOption } from "../../hex/play/panel";
import { signed } from "../../hex/play/working";
import { forceAt } from "../../hex/rules/board";
import { isIgnored, terrainAt } from "../rules/board";
import type { Call } from "../rules/fire-action";
import { type Force, type Game, markersAt, sightIn, standingIn } from "../rules/game";
import { type Ammo, MORTAR_TYPES, MORTARS, type MortarType, markerCount } from "../rules/mortars";
import { onBoard } from "./choosing";
import { needsGuess, refusalOf, targetRefusal } from "./commands";
import { forecastOf } from "./forecast";
import { refusalWords } from "./refusals";
import { callOf, type LhyState } from "./state";
import { pileWords } from "./summary";
import { terrainWords, unitWords } from "./wording";

export const unitOptions = (forces: readonly Force[]): UnitOption[] =>
  forces.map(({ index, name }) => ({ value: index, label: name }));

export type CallingPanel = TargetPanel & {
  readonly step: "calling";
  readonly observers: readonly UnitOption[];
  readonly observer: number;
  readonly observerNote: string;
  readonly mortars: readonly { readonly value: MortarType; readonly label: string }[];
  readonly mortar: MortarType;
  readonly mortarNote: string;
  readonly ammo: Ammo;
  /** null unless the observer is a leader. */
  readonly onMyPosition: boolean | null;
  readonly guesses: boolean;
  /** Nothing more can be asked of this mortar until the turn moves on. */
  readonly waits: boolean;
};

const READINESS_WORDS = { ready: "", fired: " (fired)", pending: " (recovering)" } as const;

function mortarNote(type: MortarType, { nation }: Force): string {
  const { primary, secondary } = MORTARS[type];
  const bases = `Primary ${signed(primary)}, ${secondary === null ? "no Secondary" : `Secondary ${signed(secondary)}`}`;
  return `${counted(markerCount(type, "he", nation), "HE marker")} (${bases}), or ${markerCount(type, "smoke", nation)} of smoke.`;
}

function hexNote(game: Game, { observer, hex }: Call): string {
  const { view } = sightIn(game, forceAt(game, observer).hex, hex);
  const pile = pileWords(markersAt(game, hex));
  return `Sight is ${view}. In the hex: ${terrainWords(terrainAt(game, hex))}${pile && `; ${pile}`}.`;
}

export function callingPanel(state: LhyState, observer: Force): CallingPanel {
  const { game, mortar, ammo, target } = state;
  const { guessedRange } = state.table;
  const call = callOf(state);
  const refusal = call ? refusalOf(game, call) : guessedRange ? targetRefusal(state) : null;
  const forces = onBoard(game);
  const named = target && ("unit" in target ? target.unit : standingIn(game, target.hex)[0]?.index);
  const readiness = game.mortars[observer.side];
  return {
    step: "calling",
    observers: unitOptions(forces),
    observer: observer.index,
    observerNote: unitWords(observer),
    mortars: MORTAR_TYPES.map((value) => ({
      value,
      label: MORTARS[value].name + READINESS_WORDS[readiness[value]],
    })),
    mortar,
    mortarNote: mortarNote(mortar, observer),
    ammo,
    targets: unitOptions(
      forces.filter(({ side, index }) => !guessedRange || side !== observer.side || index === named),
    ),
    target: named ?? null,
    onMyPosition: observer.kind === "leader" ? call !== null && sameHex(call.hex, observer.hex) : null,
    guesses: call !== null && needsGuess(state, call),
    forbidden: refusal && refusalWords(refusal, game, mortar),
    waits: game.resolved.length > 0 || readiness[mortar] !== "ready",
    terrainNote: terrainNote(game.terrain.filter(isIgnored)),
    map: guessedRange
      ? null
      : { grid: game.grid, hex: call?.hex ?? null, note: call ? hexNote(game, call) : "" },
    forecast: call && !refusal && !guessedRange ? forecastOf(game, call, call.hex) : null,
  };
}
