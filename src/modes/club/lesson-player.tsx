import { type ReactElement, useEffect } from "react";
import type { Lesson } from "../../activity/lesson";
import { useActivity, useMemory } from "../../kit/use-activity";
import { toggleFullScreen, useFullScreen } from "../../platform/full-screen";
import { liveScene, OnTable } from "../../scene/on-table";
import type { LoadedSystem } from "../../systems/loaded-system";
import * as lessonActivity from "./play/lesson";
import { RoomButtons } from "./room-buttons";
import { FullScreenBar, LessonControls, stepAddress, TryingBanner } from "./ui/lesson/lesson-controls";
import { moveFor, useLessonKeys } from "./ui/lesson/lesson-keys";
import { CaptionBand, RoomOverlay } from "./ui/room-screen";
import { useProjector } from "./use-projector";

type Props = { readonly lesson: Lesson; readonly system: LoadedSystem };

/** Steps count from 1 in a link. */
const indexInAddress = (): number => Number(/^#\/?club\/[^/]+\/(\d+)/.exec(location.hash)?.[1] ?? 1) - 1;

export function LessonPlayer({ lesson, system }: Props): ReactElement {
  const home = useMemory(() => lessonActivity.init({ lesson, system }, indexInAddress()));
  const { stage, panel, act } = useActivity(lessonActivity, home);
  const { index, screen } = panel;
  const isFull = useFullScreen();
  useProjector(screen, (key) => {
    const move = moveFor(key, panel);
    if (move) act(move);
  });
  useLessonKeys(panel, act);

  useEffect(() => history.replaceState(null, "", stepAddress(lesson.slug, index)), [lesson, index]);
  useEffect(() => {
    const follow = (): void => {
      if (location.hash.startsWith(stepAddress(lesson.slug, 0)))
        act({ type: "jump", index: indexInAddress() });
    };
    window.addEventListener("hashchange", follow);
    return () => window.removeEventListener("hashchange", follow);
  }, [lesson, act]);

  useEffect(() => {
    if (panel.step !== "showing" || !panel.autoplay) return;
    const timer = setTimeout(() => act({ type: "next" }), panel.seconds * 1000);
    return () => clearTimeout(timer);
  }, [panel, act]);

  const play = (action: unknown): void => {
    const viewpoint = liveScene.current?.viewpoint();
    if (action) act({ type: "play", action: (viewpoint && system.seenFrom?.(action, viewpoint)) ?? action });
  };
  const bare = isFull && panel.step === "showing";
  const overlay = (
    <RoomOverlay screen={screen}>
      {bare && <FullScreenBar panel={panel} act={act} onLeave={toggleFullScreen} />}
    </RoomOverlay>
  );
  // During Try it the panel tells the host the same, so only a mirrored projector needs the band.
  const caption = (panel.step === "showing" || isFull) && (
    <CaptionBand caption={screen.caption} onChoose={(choice) => act({ type: "answer", choice })} />
  );
  return (
    <OnTable
      title={lesson.title}
      stage={stage}
      onEvent={(event) => play(system.pointed(event))}
      overlay={overlay}
      beside={caption}
    >
      {panel.step === "trying" ? (
        <>
          <TryingBanner act={act} />
          <system.Steps panel={panel.game} act={play} />
        </>
      ) : (
        !bare && (
          <LessonControls panel={panel} act={act}>
            <RoomButtons />
          </LessonControls>
        )
      )}
    </OnTable>
  );
}
