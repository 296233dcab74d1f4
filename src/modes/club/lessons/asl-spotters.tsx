import type { ReactElement } from "react";
import { pointing } from "../../../systems/asl/play";
import lesson from "../../../systems/asl/play/lessons/asl-spotters";
import { AslSteps } from "../../../systems/asl/ui/asl-panel";
import { LessonPlayer } from "../lesson-player";

export { lesson };
export const Player = (): ReactElement => (
  <LessonPlayer lesson={lesson} PanelView={AslSteps} pointing={pointing} />
);
