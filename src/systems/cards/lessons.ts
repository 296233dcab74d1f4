import quiz from "./play/lessons/d-i-or-di";
import direct from "./play/lessons/direct-fire";
import indirect from "./play/lessons/indirect-fire";

export default [indirect, direct, quiz];
