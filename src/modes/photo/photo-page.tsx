import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import type { Reading } from "../../formats/reading";
import { useFileDrop } from "../../kit/file-input";
import { useLengths } from "../../kit/lengths";
import type { PageProps } from "../../platform/address";
import { OpenPhoto } from "./open-photo";
import { openPicture, openSample } from "./open-picture";
import { PhotoList } from "./photo-list";
import "./ui/photo.css";

function usePastedFile(onFile: (file: File) => void): void {
  const take = useEffectEvent(({ clipboardData }: ClipboardEvent) => {
    const file = clipboardData?.files[0];
    if (file) onFile(file);
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => take(event);
    window.addEventListener("paste", listener);
    return () => window.removeEventListener("paste", listener);
  }, []);
}

/** `#/photo` lists the photographs, and `#/photo/<id>/<use>` opens one. */
export default function PhotoPage({ rest }: PageProps): ReactElement {
  const [id = "", use = ""] = rest.split("/");
  const [size] = useLengths().tables;
  const [isOpening, setOpening] = useState(false);
  const [refusal, setRefusal] = useState<{ readonly at: string; readonly problem: string } | null>(null);
  const open = async (work: Promise<Reading<string>>): Promise<void> => {
    const { hash } = location;
    setRefusal(null);
    setOpening(true);
    const opened = await work;
    setOpening(false);
    if (!opened.ok) setRefusal({ at: rest, problem: opened.problem });
    else if (location.hash === hash) location.assign(`#/photo/${opened.value}`);
  };
  const onFile = (file: File): unknown => open(openPicture(file, { size }));
  useFileDrop("Drop a picture of your table", onFile);
  usePastedFile(onFile);
  const problem = refusal?.at === rest ? refusal.problem : null;
  return id ? (
    <OpenPhoto key={id} id={id} use={use} problem={problem} />
  ) : (
    <PhotoList {...{ problem, isOpening, onFile }} onSample={() => isOpening || open(openSample())} />
  );
}
