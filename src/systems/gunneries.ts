import type { Gunnery } from "../activity/gunnery";
import { loaderOf } from "./loader";

/** For a system that is played with a tape. It stands apart from the list, so that a worker loads no controls. */
export const loadGunnery = loaderOf(import.meta.glob<Gunnery>("./*/gunnery.ts", { import: "default" }));
