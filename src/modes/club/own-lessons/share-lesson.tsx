import { type ReactElement, useMemo, useState } from "react";
import { Dialog } from "../../../kit/dialog";
import { LinkField } from "../../../kit/link-field";
import { downloadJson } from "../../../platform/download";
import { addressToShare, isOnThisMachine, useServer } from "../../../platform/server";
import { type OwnLesson, writeLessonFile, writeLessonLink } from "../formats/own-lesson";

type Props = { readonly lesson: OwnLesson };

/** Discord's limit on a message. */
const CHAT_CHARACTERS = 2000;

function doubtAbout(link: string | null): string | null {
  if (!link) return "This lesson is too large for a link. Send the file.";
  if (isOnThisMachine(link)) return "Only this machine can open that link. Send the file to anyone else.";
  return link.length > CHAT_CHARACTERS ? "Some chat programs cut a link this long. The file is safer." : null;
}

function Ways({ lesson }: Props): ReactElement {
  const payload = useMemo(() => writeLessonLink(lesson), [lesson]);
  const app = addressToShare(useServer());
  const link = payload && `${app}#/club/shared/${payload}`;
  return (
    <>
      <button
        type="button"
        onClick={() => downloadJson(`${lesson.title}.lesson.json`, writeLessonFile(lesson))}
      >
        Save as a file
      </button>
      {link && <LinkField label="Link" link={link} />}
      <p className="hint">{doubtAbout(link)}</p>
    </>
  );
}

export function ShareLesson({ lesson }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Share
      </button>
      {isOpen && (
        <Dialog title="Share this lesson" onClose={() => setOpen(false)}>
          <Ways lesson={lesson} />
        </Dialog>
      )}
    </>
  );
}
