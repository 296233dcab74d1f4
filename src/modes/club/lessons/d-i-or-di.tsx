import lesson from "../../../systems/cards/play/lessons/d-i-or-di";
import { playerOf } from "../card-lesson-player";

export { lesson };
export const Player = playerOf(lesson);
