import type { ComponentType, ReactElement } from "react";
import type { ShotAction, ShotPanel } from "../../systems/cards/play";
import type { CardLesson } from "../../systems/cards/play/lessons/card-lesson";
import { pointing, withViewpoint } from "../../systems/cards/ui/shot-events";
import { ShotSteps } from "../../systems/cards/ui/shot-panel";
import { LessonPlayer } from "./lesson-player";

const RoomsShot = ({
  panel,
  act,
}: {
  readonly panel: ShotPanel;
  readonly act: (action: ShotAction) => void;
}): ReactElement => <ShotSteps panel={panel} act={(action) => act(withViewpoint(action))} />;

export const playerOf =
  (lesson: CardLesson): ComponentType =>
  () => <LessonPlayer lesson={lesson} PanelView={RoomsShot} pointing={pointing} />;
