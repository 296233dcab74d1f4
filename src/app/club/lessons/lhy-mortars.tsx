import type { ReactElement } from "react";
import lesson from "../../../play/lesson/lessons/lhy-mortars";
import { pointing } from "../../../play/lhy";
import { LhySteps } from "../../../ui/lhy/lhy-panel";
import { LessonPlayer } from "../lesson-player";

export { lesson };
export const Player = (): ReactElement => (
  <LessonPlayer lesson={lesson} PanelView={LhySteps} pointing={pointing} />
);
