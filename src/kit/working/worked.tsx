import type { Gunnery } from "../../activity/gunnery";
import { workingOfShot } from "../../activity/working/of-shot";
import { withWorking } from "../../activity/working/staging";
import type { AddWorking } from "./use-working";
import { WorkingView } from "./working-view";

export async function loadWorking(gunnery: Gunnery): Promise<AddWorking> {
  const forecaster = gunnery.calledShort && (await gunnery.odds());
  return (stage, shot, lengths, estimate) => {
    const working = workingOfShot(shot, lengths, { standing: stage.view.viewpoint, forecaster, estimate });
    if (!working) return { stage, working };
    return {
      stage: withWorking(stage, working, lengths),
      working: <WorkingView working={working} linksLesson />,
    };
  };
}
