import type { ReactElement } from "react";
import { pointing } from "../../../systems/lhy/play";
import lesson from "../../../systems/lhy/play/lessons/lhy-mortars";
import { LhySteps } from "../../../systems/lhy/ui/lhy-panel";
import { LessonPlayer } from "../lesson-player";

export { lesson };
export const Player = (): ReactElement => (
  <LessonPlayer lesson={lesson} PanelView={LhySteps} pointing={pointing} />
);
