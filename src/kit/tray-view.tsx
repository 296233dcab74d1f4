import type { ReactElement } from "react";
import type { TrayContents } from "../activity/tray";
import { CardBack, CardFace } from "./card-face";
import { DieFace } from "./die-face";
import { Landed } from "./in-flight";
import "./tray-view.css";

/** It is hidden from a screen reader, since the panel says the same in words. */
export const TrayView = ({ faceDown, cards = [], fallIgnored, dice = [] }: TrayContents): ReactElement => (
  <div className={cards.length > 3 || dice.length > 8 ? "tray crowded" : "tray"} aria-hidden="true">
    {faceDown && <CardBack />}
    {cards.map((card, index) => (
      <CardFace key={index} card={card} fallIgnored={fallIgnored} />
    ))}
    <Landed>
      {dice.map((die, index) => (
        <DieFace key={index} {...die} />
      ))}
    </Landed>
  </div>
);
