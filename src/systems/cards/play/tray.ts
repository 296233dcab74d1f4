import type { TrayContents } from "../../../activity/tray";
import { INCHES } from "../../../table/lengths";
import { cardFace } from "./card-wording";
import type { ShotPanel } from "./panel";

export const trayOf = (panel: ShotPanel): TrayContents =>
  panel.step === "aiming"
    ? {}
    : {
        faceDown: panel.step === "placed",
        cards: "cards" in panel ? panel.cards.map((card) => cardFace(card, INCHES)) : [],
        fallIgnored: panel.mode === "direct",
        dice: panel.dice,
      };
