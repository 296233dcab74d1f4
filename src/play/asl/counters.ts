import type { Force, Game } from "../../rules/asl/game";
import { isGone, isVehicle } from "../../rules/asl/units";
import { type Hex, hexCentre } from "../../table/hexes";
import { frontSpots } from "../hex/standing";
import { signed } from "../hex/working";
import type { Counter, StageFigure, Tone } from "../stage";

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

/** The counters that players would have put on the board. */
export function countersOf({ grid, forces }: Game, figures: readonly StageFigure[]): Counter[] {
  const nearest = frontSpots(figures);
  const spotters = new Set(
    forces.map(({ weapon }) => (weapon?.spotter?.post === "held" ? weapon.spotter.unit : -1)),
  );
  return forces.flatMap((force, index) => {
    if (isGone(force.unit)) return [];
    const counters = facesOf(force, spotters.has(index)).map(
      ([tone, ...lines]): Counter => ({
        id: `${index} ${lines.join(" ")}`,
        at: nearest.get(index) ?? hexCentre(grid, force.hex),
        lines,
        tone,
      }),
    );
    const acquisition = force.weapon?.acquisition;
    if (!acquisition) return counters;
    const at = hexCentre(grid, acquisition.hex.split(",").map(Number) as unknown as Hex);
    const lines = ["Acq.", signed(-acquisition.level)];
    return [
      ...counters,
      { id: `${index} ${lines.join(" ")} ${acquisition.hex}`, at, lines, tone: force.side },
    ];
  });
}
