import lesson from "../../../systems/cards/play/lessons/direct-fire";
import { playerOf } from "../card-lesson-player";

export { lesson };
export const Player = playerOf(lesson);
