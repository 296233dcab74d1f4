import type { ShotState } from "../../activity/shot/state";
import type { Stage } from "../../activity/stage";
import { workingOfShot } from "../../activity/working/of-shot";
import { withWorking } from "../../activity/working/staging";
import type { Lengths } from "../../table/lengths";
import type { Worked } from "./use-working";
import { WorkingView } from "./working-view";

export function worked(stage: Stage, shot: ShotState, lengths: Lengths): Worked {
  const working = workingOfShot(shot, lengths, stage.view.viewpoint);
  if (!working) return { stage, working };
  return { stage: withWorking(stage, working, lengths), working: <WorkingView working={working} /> };
}
