import cannon from "./play/cannon-lesson";

export default [cannon];
