import type { ReactElement } from "react";
import { pointing } from "../../../play/asl";
import lesson from "../../../play/lesson/lessons/asl-spotters";
import { AslSteps } from "../../../ui/asl/asl-panel";
import { LessonPlayer } from "../lesson-player";

export { lesson };
export const Player = (): ReactElement => (
  <LessonPlayer lesson={lesson} PanelView={AslSteps} pointing={pointing} />
);
