import type { Counter, StageFigure, Tone } from "../../../activity/stage";
import { hexCentre } from "../../../table/hexes";
import { frontSpots } from "../../hex/play/standing";
import { stacked } from "../../hex/play/unit-counters";
import { signed } from "../../hex/play/working";
import type { Force, Game } from "../rules/game";
import { isGone, isVehicle } from "../rules/units";

type Face = readonly [tone: Tone, ...lines: string[]];

const STATUS_FACES: Partial<Record<Force["unit"]["status"], Face>> = {
  pinned: ["warning", "Pin"],
  broken: ["danger", "Broken"],
  immobilized: ["warning", "Immob."],
  shocked: ["danger", "Shock"],
  destroyed: ["plain", "Wreck"],
  burning: ["danger", "Blaze"],
};

const MORTAR_FACES: Partial<Record<NonNullable<Force["weapon"]>["state"], Face>> = {
  dismantled: ["plain", "dm"],
  towed: ["plain", "Towed"],
  malfunctioned: ["danger", "Malf."],
  destroyed: ["danger", "Mortar", "lost"],
};

function facesOf({ unit, side, weapon, marker }: Force, spots: boolean): Face[] {
  const faces: (Face | false | null | undefined)[] = [
    STATUS_FACES[unit.status],
    unit.hidden ? ["plain", "HIP"] : unit.concealed && ["plain", "?"],
    isVehicle(unit) ? unit.moving && ["plain", "Moved"] : unit.foxhole && ["plain", "Foxhole"],
    !isVehicle(unit) && unit.wounded && ["warning", "Wound"],
    spots && [side, "Spotter"],
    weapon && MORTAR_FACES[weapon.state],
    weapon?.opportunity && weapon.fire === "unfired" && ["guess", "Opp.", "Fire"],
    weapon?.fire === "again"
      ? ["good", "ROF"]
      : marker && ["guess", marker === "prepFire" ? "Prep" : "Final", "Fire"],
  ];
  return faces.filter((face): face is Face => Boolean(face));
}

/** The counters that players would have put on their units. */
export function countersOf({ grid, forces }: Game, figures: readonly StageFigure[]): Counter[] {
  const nearest = frontSpots(figures);
  const spotters = new Set(
    forces.map(({ weapon }) => (weapon?.spotter?.post === "held" ? weapon.spotter.unit : -1)),
  );
  const counters = forces.flatMap((force, index) =>
    (isGone(force.unit) ? [] : facesOf(force, spotters.has(index))).map(([tone, ...lines]) => ({
      id: `${index} ${lines.join(" ")}`,
      at: nearest.get(index) ?? hexCentre(grid, force.hex),
      hex: force.hex,
      lines,
      tone,
    })),
  );
  return stacked(counters);
}

/** C6.521 */
export const acquisitionCounters = ({ grid, forces }: Game): Counter[] =>
  forces.flatMap(({ weapon, side }, index) => {
    if (!weapon?.acquisition) return [];
    const { hex, level } = weapon.acquisition;
    const [q = 0, r = 0] = hex.split(",").map(Number);
    return [
      { id: `${index} acquires`, at: hexCentre(grid, [q, r]), lines: ["Acq.", signed(-level)], tone: side },
    ];
  });
