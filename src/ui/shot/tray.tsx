import type { ReactElement } from "react";
import type { ShotPanel } from "../../play/shot";
import { CardBack, CardFace } from "../kit/card-face";
import { DieFace } from "../kit/die-face";
import "./shot.css";

/** The dice and cards of a shot, laid over a corner of the table. The panel says the same in words. */
export function Tray({ panel }: { readonly panel: ShotPanel }): ReactElement | null {
  if (panel.step === "aiming") return null;
  const cards = "cards" in panel ? panel.cards : [];
  return (
    <div className={cards.length > 3 || panel.dice.length > 6 ? "tray crowded" : "tray"} aria-hidden="true">
      {panel.step === "placed" && <CardBack />}
      {cards.map((card, index) => (
        <CardFace key={index} card={card} fallIgnored={panel.mode === "direct"} />
      ))}
      {panel.dice.map(({ face, note }, index) => (
        <DieFace key={index} face={face} note={note} />
      ))}
    </div>
  );
}
