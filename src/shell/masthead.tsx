import type { ReactElement } from "react";
import icon from "../kit/icon.svg";
import "./masthead.css";

export const SECTIONS = {
  Practice: "#/practice",
  Table: "#/table",
  Club: "#/club",
  Armoury: "#/armoury",
} as const;
export type Section = keyof typeof SECTIONS;

type Props = {
  readonly section: Section | undefined;
  readonly onHelp: () => void;
  /** True once a newer version has been fetched. */
  readonly isOutdated: boolean;
};

export const Masthead = ({ section, onHelp, isOutdated }: Props): ReactElement => (
  <header className="masthead">
    <p className="brand">
      <img src={icon} alt="" width="28" height="28" />
      <span>Fall of Shot</span>
    </p>
    <nav aria-label="Sections">
      {Object.entries(SECTIONS).map(([name, href]) => (
        <a key={name} href={href} aria-current={name === section ? "true" : undefined}>
          {name}
        </a>
      ))}
    </nav>
    {isOutdated && (
      <button
        type="button"
        className="update"
        title="A new version is ready. This reloads the page."
        onClick={() => location.reload()}
      >
        <span aria-hidden="true">↻</span>
        <span>Update and reload</span>
      </button>
    )}
    <button type="button" className="quiet" aria-label="Keys and credits" onClick={onHelp}>
      ?
    </button>
  </header>
);
