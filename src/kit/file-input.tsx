import { type ReactElement, useEffect, useEffectEvent } from "react";

type Props = {
  readonly label: string;
  readonly accept?: string;
  /** Opens a phone's camera in place of its files. */
  readonly capture?: "environment";
  readonly onFile: (file: File) => void;
};

export const FileButton = ({ label, accept, capture, onFile }: Props): ReactElement => (
  <label className="button overlaid file-button">
    {label}
    <input
      type="file"
      accept={accept}
      capture={capture}
      onChange={({ target }) => {
        const file = target.files?.[0];
        // Cleared, so that the same file can be chosen again once it is put right.
        target.value = "";
        if (file) onFile(file);
      }}
    />
  </label>
);

/** Takes a file dropped anywhere on the window, and shows `invitation` while one is held over it. */
export function useFileDrop(invitation: string, onFile: (file: File) => void): void {
  const take = useEffectEvent(onFile);
  useEffect(() => {
    const { dataset } = document.body;
    const mounted = new AbortController();
    const onFiles = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        handle(event);
      };
      window.addEventListener(type, listener, { signal: mounted.signal });
    };
    onFiles("dragover", () => {
      dataset.drop = invitation;
    });
    onFiles("dragleave", ({ relatedTarget }) => relatedTarget || delete dataset.drop);
    onFiles("drop", ({ dataTransfer }) => {
      delete dataset.drop;
      const file = dataTransfer?.files[0];
      if (file) take(file);
    });
    return () => mounted.abort();
  }, [invitation]);
}
