import lesson from "../../../play/lesson/lessons/direct-fire";
import { playerOf } from "../card-lesson-player";

export { lesson };
export const Player = playerOf(lesson);
