import lesson from "./play/lessons/asl-spotters";

export default [lesson];
