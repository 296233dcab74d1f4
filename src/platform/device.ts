import { useSyncExternalStore } from "react";
import { type RandomState, seeded } from "../chance/random";

export const freshRandom = (): RandomState => seeded(crypto.getRandomValues(new Uint32Array(2)).join());

/** A name that no other tab or device will choose. */
export const freshId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

const reducedMotion = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");

function followMotion(onChange: () => void): () => void {
  reducedMotion.addEventListener("change", onChange);
  return () => reducedMotion.removeEventListener("change", onChange);
}

export const useReducedMotion = (): boolean =>
  useSyncExternalStore(followMotion, () => reducedMotion.matches);
