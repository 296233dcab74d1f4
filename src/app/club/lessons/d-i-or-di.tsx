import lesson from "../../../play/lesson/lessons/d-i-or-di";
import { playerOf } from "../card-lesson-player";

export { lesson };
export const Player = playerOf(lesson);
