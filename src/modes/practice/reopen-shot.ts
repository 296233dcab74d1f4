import type { RecordedRound, RecordedShot } from "../../coach/record";
import type { Reading } from "../../formats/reading";
import { reopened, roundAt } from "./play/round/reopen";
import type { RoundState } from "./play/round/state";
import { loadFor, loadRules } from "./supplies";

/** A recorded shot on its table, measured, whatever the settings and the armoury now are. A refusal says why not. */
export async function reopenShot(
  round: Pick<RecordedRound, "id" | "drill">,
  shot: RecordedShot,
): Promise<Reading<RoundState>> {
  const saved = roundAt(round, shot);
  if (!saved.ok) return saved;
  const [rules, loaded] = await Promise.all([
    loadRules(saved.value),
    loadFor([{ ...saved.value.setUp, ownWeapons: false }]),
  ]);
  return rules.ok ? reopened(saved.value, { ...loaded, rules: rules.value }) : rules;
}
