import type { Screen } from "../../activity/screen";
import type { Viewpoint } from "../../table/viewpoint";

export type ProjectorMessage =
  /** From a projector window that has just opened or reloaded. */
  | { readonly type: "hello" }
  /** From a projector window that has the focus, and so gets the clicker's keys. */
  | { readonly type: "key"; readonly key: string }
  /** null when the host has left the lesson or the contest. */
  | { readonly type: "screen"; readonly screen: Screen | null }
  | { readonly type: "camera"; readonly viewpoint: Viewpoint };

export type ProjectorLink = { send(message: ProjectorMessage): void; close(): void };

/** Joins this browser's windows to each other. Nothing leaves the machine. */
export function linkProjector(hear: (message: ProjectorMessage) => void): ProjectorLink {
  const channel = new BroadcastChannel("fall-of-shot/projector");
  channel.onmessage = ({ data }: MessageEvent<ProjectorMessage>) => hear(data);
  return { send: (message) => channel.postMessage(message), close: () => channel.close() };
}

/** False if the browser blocked the window. */
export const openProjector = (): boolean =>
  window.open("#/club/projector", "fall-of-shot-projector", "popup,width=1280,height=720") !== null;
