import { rememberLast } from "../../../../activity/remember";
import { chanceFrom, seeded } from "../../../../chance/random";
import { dealOnTable } from "../../../../coach/dealer/own-table";
import { read, refused } from "../../../../formats/reading";
import { RULE_SYSTEMS, systemOf } from "../../../../systems/list";
import { isolated } from "../../../../table/isolated";
import { tableName } from "../../../../table/table";
import { USUAL_SET_UP } from "../../formats/settings";
import { sceneFor } from "../round/dealing";
import type { DrillFile } from "../round/drill-rules";

const MOST_SHOTS = 10;

/** Practise this table. Each shot finds the table as it was saved, with nobody fallen. */
export default (async ({ subject = "" }, sources) => {
  const saved = await sources.savedTable(subject);
  if (!saved.ok) return saved;
  const table = saved.value;
  const system = systemOf(table).playedWith === "tape" ? systemOf(table).id : RULE_SYSTEMS[0].id;
  const gunnery = await sources.gunnery(system);
  const shotsFor = rememberLast((id: string) =>
    dealOnTable(chanceFrom(seeded(id)), table, { gunnery, facts: table }, MOST_SHOTS),
  );
  const usual = shotsFor(subject);
  if (usual.length === 0)
    return refused("This table has no shot to practise. It needs two units that can fire at each other.");
  return read({
    shots: usual.length,
    oneTable: true,
    ignores: ["size", "band", "system", "scale", "mat", "weapon", "ownWeapons"],
    setUp: () => ({ ...USUAL_SET_UP, system }),
    deal(dealing) {
      const shots = [...shotsFor(dealing.saved.id), ...usual];
      return sceneFor(dealing, shots[dealing.number - 1] ?? dealing.chance.pick(usual));
    },
    briefing: ({ saved: { number } }) =>
      number === 1 ? `Shots between the units of ${isolated(tableName(table))}.` : null,
  });
}) satisfies DrillFile;
