import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Stage } from "../../activity/stage";
import { toggleFullScreen, useFullScreen } from "../../platform/full-screen";
import { OnTable } from "../../scene/on-table";
import { afterScreen, type Hosts } from "./play/projector-hosts";
import type { RoomScreen } from "./play/room-screen";
import { linkProjector, projectorsOwner } from "./projector-link";
import { isLessonKey } from "./ui/lesson/lesson-keys";
import { CaptionBand, RoomOverlay, RoomScores, Waiting } from "./ui/room-screen";

/** A message is a copy, and the scene rebuilds whatever is not the same object as before. */
function keepingUnchanged(before: Stage | undefined, after: Stage): Stage {
  const kept = <Part extends "size" | "terrain" | "figures" | "hexes">(part: Part): Stage[Part] =>
    before && JSON.stringify(before[part]) === JSON.stringify(after[part]) ? before[part] : after[part];
  return {
    ...after,
    size: kept("size"),
    terrain: kept("terrain"),
    figures: kept("figures"),
    hexes: kept("hexes"),
  };
}

type Shown = { readonly screen: RoomScreen; readonly view: Stage["view"] };

function useHostsScreen(): Shown | null {
  const [shown, setShown] = useState<Shown | null>(null);
  useEffect(() => {
    let moves = 0;
    let hosts: Hosts = { owner: projectorsOwner.get(), showing: null };
    const link = linkProjector((message) => {
      if (message.type === "claim") {
        hosts = { ...hosts, owner: message.host };
        projectorsOwner.set(message.host);
        link.send({ type: "hello" });
      } else if (message.type === "camera" && message.host === hosts.showing) {
        moves += 1;
        const view = { key: `host's camera ${moves}`, viewpoint: message.viewpoint };
        setShown((before) => before && { ...before, view });
      } else if (message.type === "screen") {
        const { screen, host } = message;
        const next = afterScreen(hosts, host, screen === null);
        if (!next) return;
        hosts = next;
        projectorsOwner.set(hosts.owner ?? "");
        setShown((before) => {
          if (!screen) return null;
          const stage = keepingUnchanged(before?.screen.stage, screen.stage);
          const view = before?.screen.stage.view.key === stage.view.key ? before.view : stage.view;
          return { screen: { ...screen, stage }, view };
        });
      }
    });
    link.send({ type: "hello" });
    const passOn = (event: KeyboardEvent): void => {
      if (hosts.showing && !event.repeat && isLessonKey(event))
        link.send({ type: "key", host: hosts.showing, key: event.key });
    };
    window.addEventListener("keydown", passOn);
    return () => {
      window.removeEventListener("keydown", passOn);
      link.close();
    };
  }, []);
  return shown;
}

export default function ProjectorPage(): ReactElement {
  const shown = useHostsScreen();
  const isFull = useFullScreen();
  const stage = useMemo(() => shown && { ...shown.screen.stage, view: shown.view, presets: [] }, [shown]);
  const button = !isFull && (
    <button type="button" className="corner-button" onClick={toggleFullScreen}>
      Full screen
    </button>
  );
  if (!shown || !stage) return <Waiting>{button}</Waiting>;
  return (
    <OnTable
      title="Projector"
      stage={stage}
      overlay={<RoomOverlay screen={shown.screen}>{button}</RoomOverlay>}
      beside={
        <>
          <CaptionBand caption={shown.screen.caption} />
          {shown.screen.scoreboard && <RoomScores {...shown.screen.scoreboard} />}
        </>
      }
    />
  );
}
