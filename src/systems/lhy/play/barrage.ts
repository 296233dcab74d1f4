import type { Arc, Counter, HexHighlight, Smoke, Timing } from "../../../activity/stage";
import { type Hex, hexCentre, hexKey } from "../../../table/hexes";
import { along, type Point3, turned } from "../../../table/plane";
import { groundHeight } from "../../../table/terrain";
import { TAPE_SECONDS } from "../../hex/play/guessed-range";
import { signed } from "../../hex/play/working";
import { forceAt } from "../../hex/rules/board";
import { type Game, markersAt } from "../rules/game";
import { byHex, impactOf, isHe, type Marker } from "../rules/markers";
import { markerValue } from "../rules/value";
import type { LhyUnderway } from "./state";
import { markersOf } from "./summary";
import { IMPACT_WORDS } from "./wording";

const FLIGHT_SECONDS = 0.7;
const SECONDS_APART = 0.45;
const SETTLING_SECONDS = 0.3;
const IMPACT_TONES = { primary: "danger", secondary: "warning" } as const;

/** The mortar's markers on the table, and the shells that the current cue brings down. */
export type Barrage = {
  readonly arcs: Arc[];
  readonly counters: Counter[];
  readonly smoke: Smoke[];
  readonly impactHexes: HexHighlight[];
  /** When the last shell has landed. */
  readonly seconds: number;
};

/** Shells in one hex burst a little apart. */
function spotIn({ grid, terrain }: Game, hex: Hex, number: number): Point3 {
  const spot = along(hexCentre(grid, hex), turned({ x: 1, y: 0 }, number * 137.5), grid.hexSize * 0.18);
  return { ...spot, z: groundHeight(terrain, spot) };
}

/** A request's shells come from beyond the caller's own edge. Those of an attack drop from overhead. */
function shellsOf(underway: LhyUnderway): { arc: Arc & { timing: Timing }; marker: Marker | null }[] {
  const { before, procedure, plays, steps } = underway;
  if (!plays || procedure.kind === "endTurn") return [];
  const { size, hexSize } = before.grid;
  const fresh = steps.slice(plays.from);
  if (procedure.kind !== "request") {
    const dice = fresh.flatMap((step) => (step.step === "markerDice" ? step.faces : []));
    return dice.map((_, at) => {
      const to = spotIn(before, procedure.hex, at);
      const timing = { start: (at * SECONDS_APART) / 3, seconds: FLIGHT_SECONDS / 2 };
      return {
        arc: { id: `shell ${at}`, from: { ...to, z: 16 }, to, apex: 0, burst: hexSize * 0.8, timing },
        marker: null,
      };
    });
  }
  const isNear = forceAt(before, procedure.call.observer).side === before.nearSide;
  const from = { x: size.width / 2, y: isNear ? -8 : size.depth + 8, z: 2 };
  const delay = plays.tape ? TAPE_SECONDS : 0;
  return fresh
    .filter((step) => step.step === "landing")
    .map(({ fall, marker }, at) => ({
      arc: {
        id: `shell ${at}`,
        from,
        to: spotIn(before, fall.hex, at),
        apex: 14,
        burst: hexSize * (marker?.ammo === "he" ? 0.6 : 0.25),
        timing: { start: delay + at * SECONDS_APART, seconds: FLIGHT_SECONDS },
      },
      marker,
    }));
}

function faceOf(marker: Marker, count: number): Pick<Counter, "lines" | "tone"> {
  if (!isHe(marker)) return { lines: ["Smoke", `×${count}`] };
  const name = `${IMPACT_WORDS[marker.impact].slice(0, 3)}${count > 1 ? ` ×${count}` : ""}`;
  return { lines: [name, signed(markerValue(marker.strength))], tone: IMPACT_TONES[marker.impact] };
}

/**
 * Like markers share a counter, since a platoon's would otherwise cover the hexes around them. Each one that
 * has yet to land brings a new counter of the same id, which then takes the place of the last.
 */
function markerCounters(
  { grid }: Game,
  markers: readonly Marker[],
  timingOf: (marker: Marker) => Timing | undefined,
): Counter[] {
  const heaps = new Map<string, { count: number; counters: Counter[] }>();
  for (const marker of markers) {
    const id = `${hexKey(marker.hex)} ${isHe(marker) ? `${marker.impact} ${markerValue(marker.strength)}` : "smoke"}`;
    const { count = 0, counters = [] } = heaps.get(id) ?? {};
    const timing = timingOf(marker);
    const counter = { id, at: hexCentre(grid, marker.hex), ...faceOf(marker, count + 1), timing };
    heaps.set(id, { count: count + 1, counters: timing ? [...counters, counter] : [counter] });
  }
  return [...heaps.values()].flatMap(({ counters }) => counters);
}

/** With the grid hidden, markers would show where a guess ended. Only those that the dice concern are left. */
function markersShown(game: Game, underway: LhyUnderway | null, gridShown: boolean): readonly Marker[] {
  const landing = markersOf(underway?.steps ?? []);
  if (gridShown) return underway?.wanted ? [...game.markers, ...landing] : game.markers;
  const procedure = underway?.procedure;
  return procedure && "hex" in procedure ? markersAt(game, procedure.hex).filter(isHe) : landing;
}

export function barrageOf(game: Game, underway: LhyUnderway | null, gridShown: boolean): Barrage {
  const { grid } = game;
  const markers = markersShown(game, underway, gridShown);
  const shells = underway ? shellsOf(underway) : [];
  // The markers that this cue places are the last in the list.
  const landed = shells
    .filter(({ marker }) => marker)
    .map(({ arc }) => arc.timing.start + arc.timing.seconds);
  const timingOf = (marker: Marker | undefined): Timing | undefined => {
    const start = marker && landed[markers.indexOf(marker) - (markers.length - landed.length)];
    return start === undefined ? undefined : { start, seconds: SETTLING_SECONDS };
  };
  const clouds = byHex(markers.filter((marker) => !isHe(marker)));
  return {
    arcs: shells.map(({ arc }) => arc),
    counters: markerCounters(game, markers, timingOf),
    smoke: clouds.map(({ hex, markers: puffs }) => ({
      id: `smoke ${hexKey(hex)}`,
      at: hexCentre(grid, hex),
      diameter: grid.hexSize * Math.min(1, 0.6 + 0.1 * puffs.length),
      timing: timingOf(puffs[0]),
    })),
    impactHexes: byHex(markers.filter(isHe)).map(({ hex, markers: pile }) => ({
      id: `impact ${hexKey(hex)}`,
      hex,
      tone: impactOf(pile) === "primary" ? IMPACT_TONES.primary : IMPACT_TONES.secondary,
      style: "fill",
      timing: timingOf(pile[0]),
    })),
    seconds: shells.reduce(
      (last, { arc }) => Math.max(last, arc.timing.start + arc.timing.seconds + SETTLING_SECONDS),
      0,
    ),
  };
}
