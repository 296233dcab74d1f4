import { useEffect, useEffectEvent, useRef } from "react";
import { liveScene } from "../../scene/on-table";
import type { RoomScreen } from "./play/room-screen";
import { THIS_TAB as host, linkProjector, type ProjectorLink } from "./projector-link";

const CAMERA_INTERVAL_MS = 200;

/** Keeps any projector window showing this screen, through the host's own camera. `onKey` hears its keys. */
export function useProjector(screen: RoomScreen, onKey?: (key: string) => void): void {
  const link = useRef<ProjectorLink>(null);
  const catchUp = useEffectEvent(() => link.current?.send({ type: "screen", host, screen }));
  const pressed = useEffectEvent((key: string) => onKey?.(key));

  useEffect(() => {
    const cameraNow = (): string => JSON.stringify(liveScene.current?.viewpoint());
    let sent: string | null = null;
    const joined = linkProjector((message) => {
      if (message.type === "key" && message.host === host) pressed(message.key);
      if (message.type !== "hello") return;
      catchUp();
      sent = null;
    });
    link.current = joined;
    const timer = setInterval(() => {
      const viewpoint = liveScene.current?.viewpoint();
      // A hidden window's camera stands still, and would drag the projector's back.
      if (!viewpoint || document.hidden || sent === cameraNow()) return;
      sent = cameraNow();
      joined.send({ type: "camera", host, viewpoint });
    }, CAMERA_INTERVAL_MS);
    const leave = (): void => joined.send({ type: "screen", host, screen: null });
    window.addEventListener("pagehide", leave);
    return () => {
      clearInterval(timer);
      window.removeEventListener("pagehide", leave);
      leave();
      joined.close();
      link.current = null;
    };
  }, []);

  useEffect(() => link.current?.send({ type: "screen", host, screen }), [screen]);
}
