import type { ReactElement, ReactNode } from "react";
import { Alert, Status } from "../../../kit/messages";

/** A button beside a result. */
export type Offer = { readonly label: string; readonly take: () => void };

export type Notice =
  | { readonly kind: "reading"; readonly text: string; readonly share?: number; readonly cancel?: () => void }
  | { readonly kind: "done"; readonly text: string; readonly offer?: Offer; readonly isUndoable?: boolean }
  | { readonly kind: "refused"; readonly text: string };

type Props = { readonly notice?: Notice; readonly undo: ReactNode; readonly onDismiss: () => void };

/** Stays at the foot of the window, since any part of a long page may have caused it. */
export const NoticeBar = ({ notice, undo, onDismiss }: Props): ReactElement => (
  <div className={notice ? "row notice-bar shown" : "notice-bar"}>
    <div className="grow">
      <Status>{notice && notice.kind !== "refused" && <p>{notice.text}</p>}</Status>
      <Alert>{notice?.kind === "refused" && notice.text}</Alert>
      {notice?.kind === "reading" && <progress aria-label="Reading" value={notice.share} />}
    </div>
    {notice?.kind === "reading" && notice.cancel && (
      <button type="button" onClick={notice.cancel}>
        Cancel
      </button>
    )}
    {notice?.kind === "done" && notice.offer && (
      <button type="button" onClick={notice.offer.take}>
        {notice.offer.label}
      </button>
    )}
    {notice?.kind === "done" && notice.isUndoable && undo}
    {notice && notice.kind !== "reading" && (
      <button type="button" className="quiet" onClick={onDismiss}>
        Dismiss
      </button>
    )}
  </div>
);
