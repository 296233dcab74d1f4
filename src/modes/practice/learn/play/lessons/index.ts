import type { Method } from "../../../../../activity/working/method";
import type { Lesson } from "../lesson";
import { bases } from "./bases";
import { depth } from "./depth";
import { diagonal } from "./diagonal";
import { fall } from "./fall";
import { halves } from "./halves";
import { measured } from "./measured";

export const LESSONS: Readonly<Record<Method, Lesson>> = { halves, depth, diagonal, bases, measured, fall };
