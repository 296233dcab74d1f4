import type { TrayContents } from "../../../activity/tray";
import type { ShotPanel } from "./panel";

export const trayOf = (panel: ShotPanel): TrayContents =>
  panel.step === "aiming"
    ? {}
    : {
        faceDown: panel.step === "placed",
        cards: "cards" in panel ? panel.cards : [],
        fallIgnored: panel.mode === "direct",
        dice: panel.dice,
      };
