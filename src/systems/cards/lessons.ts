import quiz from "./play/lessons/d-i-or-di";
import direct from "./play/lessons/direct-fire";
import guessing from "./play/lessons/how-to-guess";
import indirect from "./play/lessons/indirect-fire";

export default [indirect, direct, quiz, guessing];
