import type { ComponentType, ReactElement } from "react";
import type { CardLesson } from "../../play/lesson/card-lesson";
import type { ShotAction, ShotPanel } from "../../play/shot";
import { ShotSteps } from "../../ui/shot/shot-panel";
import { pointing, withViewpoint } from "../shell/shot-events";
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
