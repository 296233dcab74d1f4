import { createContext, use } from "react";
import { INCHES, type Lengths } from "../table/lengths";

export const PlayersLengths = createContext(INCHES);

export const useLengths = (): Lengths => use(PlayersLengths);
