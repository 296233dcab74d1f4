import { freshId } from "../../platform/device";
import type { Viewpoint } from "../../table/viewpoint";
import type { RoomScreen } from "./play/room-screen";
import { tabMemory } from "./tab-memory";

/** `host` is the id of the tab that sends the message, or that a key is meant for. */
export type ProjectorMessage =
  /** From a projector window that has just opened or reloaded, or changed hands. */
  | { readonly type: "hello" }
  | ({
      readonly host: string;
    } /** From a projector window that has the focus, and so gets the clicker's keys. */ & (
      | { readonly type: "key"; readonly key: string }
      /** From the tab in which Second window was pressed. */
      | { readonly type: "claim" }
      /** null when the host has left the lesson or the contest. */
      | { readonly type: "screen"; readonly screen: RoomScreen | null }
      | { readonly type: "camera"; readonly viewpoint: Viewpoint }
    ));

export type ProjectorLink = { send(message: ProjectorMessage): void; close(): void };

/** Joins this browser's windows to each other. Nothing leaves the machine. */
export function linkProjector(hear: (message: ProjectorMessage) => void): ProjectorLink {
  const channel = new BroadcastChannel("fall-of-shot/projector");
  channel.onmessage = ({ data }: MessageEvent<ProjectorMessage>) => hear(data);
  return { send: (message) => channel.postMessage(message), close: () => channel.close() };
}

/** A window that this one opens starts with a copy of it. */
export const projectorsOwner = tabMemory("fall-of-shot/projector's owner");

const keptId = tabMemory("fall-of-shot/tab");

/** It is kept only while the page is away, since a duplicated tab would be given a copy. */
export const THIS_TAB = keptId.get() ?? freshId();
keptId.set("");
window.addEventListener("pagehide", () => keptId.set(THIS_TAB));

/** Gives any open projector to this tab. False if the browser blocked the window. */
export function openProjector(): boolean {
  projectorsOwner.set(THIS_TAB);
  const link = linkProjector(() => {});
  link.send({ type: "claim", host: THIS_TAB });
  link.close();
  return window.open("#/club/projector", "fall-of-shot-projector", "popup,width=1280,height=720") !== null;
}
