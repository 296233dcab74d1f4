import lesson from "../../../systems/cards/play/lessons/indirect-fire";
import { playerOf } from "../card-lesson-player";

export { lesson };
export const Player = playerOf(lesson);
