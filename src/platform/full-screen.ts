import { useSyncExternalStore } from "react";

function follow(onChange: () => void): () => void {
  document.addEventListener("fullscreenchange", onChange);
  return () => document.removeEventListener("fullscreenchange", onChange);
}

export const useFullScreen = (): boolean =>
  useSyncExternalStore(follow, () => Boolean(document.fullscreenElement));

/** False if the browser will not do it, as on an iPhone. */
export async function toggleFullScreen(): Promise<boolean> {
  try {
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
    return true;
  } catch {
    return false;
  }
}
