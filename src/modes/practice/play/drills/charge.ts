import type { Charge, ChargeRule } from "../../../../activity/charge";
import { rememberLast } from "../../../../activity/remember";
import * as shooting from "../../../../activity/shot";
import { dealDoubtfulCharge, suitsCharge } from "../../../../coach/dealer/doubtful-charge";
import { read, refused } from "../../../../formats/reading";
import { RULE_SYSTEMS } from "../../../../systems/list";
import { miniatureAt, miniatureOf, type Table, unitAt } from "../../../../table/table";
import { roundFiguresOf } from "../../formats/settings";
import { chargeFigures, withChargeMeasured } from "../round/charge-measure";
import { sceneFor } from "../round/dealing";
import type { DrillFile, DrillRules } from "../round/drill-rules";

const CHARGERS = { unit: 0, model: 0 };
const TARGET = { unit: 1, model: 0 };

function rulesFor(system: string, rule: ChargeRule): DrillRules {
  const movementOn = (table: Table): number => rule.movementOf(miniatureAt(table, CHARGERS).figure);
  const chargeOn = rememberLast((table: Table): Charge => {
    const [chargers = [], targets = []] = [CHARGERS, TARGET].map(({ unit }) =>
      unitAt(table, unit).models.map(miniatureOf),
    );
    const charge = rule.charge(chargers, targets, movementOn(table));
    if ("refused" in charge) throw new RangeError(`A dealt charge was refused as ${charge.refused}`);
    return charge;
  });
  return {
    shots: 10,
    ignores: ["band", "weapon", "ownWeapons"],
    setUp: (chosen) => ({
      ...chosen,
      system,
      theme: "fantasy",
      weapon: "",
      ownWeapons: false,
      size: suitsCharge(chosen.size) ? chosen.size : roundFiguresOf(chosen).tables[0],
    }),
    deal(dealing) {
      const { chance, options } = dealing;
      const { table, viewpoint } = dealDoubtfulCharge(chance, options, rule);
      // A scene's firer must have a weapon, though the chargers always hold their fire.
      const weapon = { ...chance.pick(options.gunnery.weapons({})), name: unitAt(table, CHARGERS.unit).name };
      return sceneFor(dealing, { table, viewpoint, weapon, firer: CHARGERS, target: TARGET });
    },
    count: ({ number }) => `Charge ${number} of 10`,
    briefing: ({ shot }, lengths) => rule.describe(movementOn(shot.table), lengths),
    calls: {
      names: { in: "Charge", out: "Hold" },
      made: { in: "Charged", out: "Held" },
      heading: "Wheel and move",
      question: ({ shot }, lengths) =>
        `Can they make contact in ${lengths.exact(chargeOn(shot.table).reach)}?`,
      answer({ shot }) {
        const { reach, distance } = chargeOn(shot.table);
        return { shot: shooting.step(shot, { type: "holdFire" }), reach, distance };
      },
      measured: (reach, distance) => ({
        distance: `The charge is ${distance}`,
        miss: `They reach ${reach}.`,
      }),
    },
    firerWord: "Chargers",
    story({ saved, shot }, lengths) {
      if (saved.step !== "measured") return [];
      const { wheel, move, whole } = chargeFigures(chargeOn(shot.table), lengths);
      return [
        wheel
          ? `A wheel of ${wheel} and a move of ${move} make ${whole}.`
          : "It is straight ahead, with no wheel.",
      ];
    },
    staged(stage, { saved, shot, viewpoint }, lengths) {
      const marks = stage.marks?.map((mark) =>
        mark.kind === "firer" ? { ...mark, word: "Chargers" } : mark,
      );
      const bare = { ...stage, marks, tapes: [], labels: [], templates: [] };
      return saved.step === "measured"
        ? withChargeMeasured(bare, chargeOn(shot.table), viewpoint.eye, lengths)
        : bare;
    },
  };
}

/** Charge or hold? It is played by the first rule system that has charges. */
export default (async (_, sources) => {
  for (const { id } of RULE_SYSTEMS.filter(({ playedWith }) => playedWith === "tape")) {
    const rule = await (await sources.gunnery(id)).charges?.();
    if (rule) return read(rulesFor(id, rule));
  }
  return refused("No rule system has charges.");
}) satisfies DrillFile;
