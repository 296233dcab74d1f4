import type { ReactElement, ReactNode } from "react";
import { PrimaryButton } from "../../../../kit/primary-button";
import type { LessonAction, LessonPanel } from "../../play/lesson";
import "./lesson.css";

type Act = (action: LessonAction) => void;
type Props = { readonly panel: Extract<LessonPanel, { step: "showing" }>; readonly act: Act };

export const stepAddress = (slug: string, index: number): string =>
  `#/club/${slug}${index > 0 ? `/${index + 1}` : ""}`;

const BackButton = ({ panel, act }: Props): ReactElement => (
  <button type="button" aria-disabled={panel.index === 0} onClick={() => act({ type: "back" })}>
    Back
  </button>
);

const TryButton = ({ act }: { readonly act: Act }): ReactElement => (
  <button type="button" onClick={() => act({ type: "tryIt" })}>
    Try it
  </button>
);

/** The host's panel: where the lesson is, what to say, and where to go. */
export function LessonControls({
  panel,
  act,
  children,
}: Props & { readonly children: ReactNode }): ReactElement {
  const { title, slug, index, headings, notes, autoplay } = panel;
  const isLast = index === headings.length - 1;
  return (
    <>
      <div className="row even">
        <BackButton panel={panel} act={act} />
        <PrimaryButton repeats onClick={() => act({ type: isLast ? "tryIt" : "next" })}>
          {isLast ? "Try it" : "Next"}
        </PrimaryButton>
      </div>
      <div className="row even">
        {isLast ? (
          <a className="button" href="#/club">
            All lessons
          </a>
        ) : (
          <TryButton act={act} />
        )}
        <button type="button" onClick={() => act({ type: "toggleAutoplay" })}>
          {autoplay ? "Pause" : "Autoplay"}
        </button>
      </div>
      {children}
      {notes && (
        <p className="callout host-notes">
          <b>For the host.</b> {notes}
        </p>
      )}
      <nav className="lesson-steps" aria-label="Steps">
        <h2>{title}</h2>
        <ol>
          {headings.map((heading, at) => (
            <li key={stepAddress(slug, at)}>
              <a href={stepAddress(slug, at)} aria-current={at === index ? "step" : undefined}>
                {heading}
              </a>
            </li>
          ))}
        </ol>
      </nav>
    </>
  );
}

/** All the controls there are in full screen, where the table and the caption have the room. */
export const FullScreenBar = ({
  panel,
  act,
  onLeave,
}: Props & { readonly onLeave: () => void }): ReactElement => (
  <div className="corner-bar row">
    <BackButton panel={panel} act={act} />
    <button type="button" onClick={() => act({ type: "next" })}>
      Next
    </button>
    <TryButton act={act} />
    <button type="button" onClick={onLeave}>
      Leave full screen
    </button>
  </div>
);

export const TryingBanner = ({ act }: { readonly act: Act }): ReactElement => (
  <div className="row callout host-notes">
    <p className="grow">The room has the table.</p>
    <button type="button" onClick={() => act({ type: "resume" })}>
      Resume
    </button>
  </div>
);
