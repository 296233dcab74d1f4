import lesson from "./play/lessons/lhy-mortars";

export default [lesson];
