import { type ReactElement, use, useEffect, useMemo, useState } from "react";
import { writeCsv } from "../../formats/csv";
import { useActivity } from "../../kit/use-activity";
import { documentOf, useDocument } from "../../platform/document";
import { downloadCsv } from "../../platform/download";
import { addressToShare, useServer } from "../../platform/server";
import { OnTable } from "../../scene/on-table";
import { loadGunneries, useContestArms } from "./contest-arms";
import { CONTEST } from "./contest-document";
import { usePhones } from "./phones/use-phones";
import { contestBy } from "./play/contest";
import { back, forward } from "./play/contest/clicker";
import { resultRows } from "./play/contest/standings";
import type { Invitation, RoomScreen } from "./play/room-screen";
import { RoomButtons } from "./room-buttons";
import { ContestPanelView } from "./ui/contest/contest-panel";
import { CaptionBand, RoomOverlay } from "./ui/room-screen";
import { useClicker } from "./ui/use-clicker";
import { useCountdown } from "./use-countdown";
import { useProjector } from "./use-projector";

const loading = loadGunneries();

const invitationAt = (app: string, code: string): Invitation => ({
  link: `${app}join#${code}`,
  address: `${new URL(app).host}/join`,
  code,
});

export default function ContestPage(): ReactElement | null {
  const gunneryOf = use(loading);
  const activity = useMemo(() => contestBy(gunneryOf), [gunneryOf]);
  const { ready, trouble } = useDocument(documentOf(CONTEST));
  const { stage, panel, state, act } = useActivity(activity, documentOf(CONTEST));
  const contest = useMemo(() => ({ ...state, gunneryOf }), [state, gunneryOf]);
  const arms = useContestArms(contest, act);
  const { shot, rounds, players, showing } = state;
  useEffect(() => {
    // A version 1 backup left an unmeasured shot behind.
    if (!shot && rounds.length > 0) act({ type: "nextRound" });
  }, [shot, rounds, act]);
  useCountdown(state, act);

  const [network, setNetwork] = useState("");
  const server = useServer(state.seats.some(Boolean));
  const { code, present } = usePhones(ready && Boolean(server?.mayHost), contest, act);
  const app = server?.nearby.includes(network) ? network : addressToShare(server);
  const invitation = useMemo(() => (code ? invitationAt(app, code) : null), [app, code]);
  const isInviting = showing === "invitation" || !shot;
  const screen = useMemo((): RoomScreen => {
    if (!invitation || !isInviting) return panel.screen;
    const poster = { kind: "invitation", ...invitation, joined: players } as const;
    const caption = { ...panel.screen.caption, text: "Join by phone, or give your name to the host." };
    return { ...panel.screen, caption, poster, scoreboard: null };
  }, [panel, invitation, isInviting, players]);

  const click = (key: string): void => {
    const action = key === "PageDown" ? forward(panel) : key === "PageUp" ? back(panel) : null;
    if (action) act(action);
  };
  useClicker(click);
  useProjector(screen, click);
  if (!ready) return null;
  return (
    <OnTable
      title="Guessing contest"
      stage={stage}
      overlay={<RoomOverlay screen={screen} />}
      beside={<CaptionBand caption={screen.caption} />}
    >
      <ContestPanelView
        panel={panel}
        act={act}
        {...arms}
        phones={{ server, invitation, present, app, onChooseApp: setNetwork }}
        warning={trouble}
        onExport={() => downloadCsv("fall-of-shot-contest.csv", writeCsv(resultRows(state)))}
      >
        <RoomButtons />
      </ContestPanelView>
    </OnTable>
  );
}
