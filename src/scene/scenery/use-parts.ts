import { use } from "react";
import url from "../../../models/scenery/scenery.glb?url";
import { loadGlb } from "../load-glb";
import { type Parts, partsOf } from "./parts";

// The fetch starts with the module, so that it overlaps the start of WebGL.
const loading = loadGlb(url).then(partsOf);

export const useParts = (): Parts => use(loading);
