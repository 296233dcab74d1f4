import type { ReactElement, ReactNode } from "react";
import type { Drawing } from "../../../activity/photo-drawing";
import type { Photo } from "../../../library/photos/photo-documents";
import { PhotoView } from "../../../scene/photo/photo-view";
import type { Pair } from "../../../table/photograph";
import { type Grip, Marker, type Marking } from "./marker";

/** What each use of a photograph is given. `head` and `foot` go round its own part of the panel. */
export type Opened = {
  readonly id: string;
  readonly photo: Photo;
  readonly jpeg: string;
  readonly head: ReactNode;
  readonly foot: ReactNode;
};

type Props = Marking & {
  readonly opened: Opened;
  readonly drawing: Drawing;
  readonly isOutlined?: boolean;
  readonly margin?: number;
  readonly children: ReactNode;
};

/** The photograph where other pages have the 3D table, with a panel beside it. */
export function OnPhoto({ opened, drawing, isOutlined, margin, children, ...marking }: Props): ReactElement {
  const shown = { jpeg: opened.jpeg, photo: opened.photo, drawing, isOutlined };
  return (
    <>
      <h1 className="unseen">Your photograph</h1>
      <div className="over-table">
        <PhotoView {...shown} margin={margin}>
          {(placing) => <Marker {...marking} shown={shown} placing={placing} />}
        </PhotoView>
      </div>
      <section className="panel stack" aria-label="Panel">
        {opened.head}
        {children}
        {opened.foot}
      </section>
    </>
  );
}

export const tapeGrips = ([from, to]: Pair, onChange: (pair: Pair) => void): Grip[] => [
  { name: "Tape start", at: from, isNamed: true, onMove: (at) => onChange([at, to]) },
  { name: "Tape end", at: to, isNamed: true, onMove: (at) => onChange([from, at]) },
];
