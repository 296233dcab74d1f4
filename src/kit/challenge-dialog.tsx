import { type ReactElement, useState } from "react";
import { addressToShare, isOnThisMachine, useServer } from "../platform/server";
import { Dialog } from "./dialog";
import { LinkField } from "./link-field";
import { Status } from "./messages";
import { QrCode } from "./qr-code";
import "./challenge-dialog.css";

type Props = { readonly seed: string; readonly score: string | undefined; readonly onClose: () => void };

export default function ChallengeDialog({ seed, score, onClose }: Props): ReactElement {
  const route = `#/practice/challenge/${seed}`;
  const link = addressToShare(useServer()) + route;
  const message = score ? `I scored ${score} on this Fall of Shot challenge: ${link}` : link;
  const [told, setTold] = useState("");
  const copy = (): unknown =>
    navigator.clipboard.writeText(message).then(
      () => setTold("Copied."),
      () => setTold("The browser would not copy it. Copy it from the field."),
    );
  return (
    <Dialog title={`Challenge ${seed}`} onClose={onClose}>
      {score ? (
        <p className="challenge-score">{score}</p>
      ) : (
        <p>Everyone who opens this is dealt the same short round. Compare scores at the end.</p>
      )}
      <div className="challenge-code">
        <QrCode link={link} label="QR code of the challenge" />
      </div>
      <LinkField label={score ? "Message" : "Challenge link"} link={message} />
      {isOnThisMachine(link) && (
        <p className="hint">
          Only this machine can open that address. On any other copy of Fall of Shot, <code>{route}</code>{" "}
          deals the same round.
        </p>
      )}
      <div className="row even">
        {isSecureContext && (
          <button type="button" onClick={copy}>
            Copy
          </button>
        )}
        {!score && (
          <a className="button" href={route} onClick={onClose}>
            Play it
          </a>
        )}
      </div>
      <Status>{told}</Status>
    </Dialog>
  );
}
