import { type ReactElement, useEffect, useMemo } from "react";
import { useLengths } from "../../../kit/lengths";
import { Trouble } from "../../../kit/trouble";
import type { PageProps } from "../../../platform/address";
import { freshId } from "../../../platform/device";
import { documentOf, useDocument } from "../../../platform/document";
import { liveScene, OnTable } from "../../../scene/on-table";
import { isOverhead } from "../play/round/rating";
import { COURSE } from "./course-document";
import { type Course, PARTS, type Part, type Run } from "./formats/course";
import { isTooLate } from "./play/marks";
import { present } from "./play/present";
import { type CourseAction, step } from "./play/step";
import { Contents } from "./ui/contents";
import { LessonPanel } from "./ui/lesson-panel";

const act = (part: Part, action: CourseAction): void =>
  void documentOf(COURSE).change((course) => step(course, part, action));

function looksDown(): boolean {
  const viewpoint = liveScene.current?.viewpoint();
  return viewpoint !== undefined && isOverhead(viewpoint);
}

type Props = {
  readonly course: Course;
  readonly part: Part;
  readonly run: Run;
  readonly trouble: string | null;
};

function PartPage({ course, part, run, trouble }: Props): ReactElement {
  const lengths = useLengths();
  const { stage, panel } = useMemo(() => present(course, part, run, lengths), [course, part, run, lengths]);
  return (
    <OnTable stage={stage} title="Learn to guess">
      <LessonPanel
        panel={panel}
        part={part}
        count={run.answers.length}
        trouble={trouble}
        looksDown={looksDown}
        act={(action) => act(part, action)}
      />
    </OnTable>
  );
}

export default function CoursePage({ rest }: PageProps): ReactElement | null {
  const { value: course, ready, trouble } = useDocument(documentOf(COURSE));
  const asked = rest.replace(/[/?].*/, "");
  const named = PARTS.find((part) => part === asked);
  const part = named === "before" && isTooLate(course) ? undefined : named;
  const run = part && course.runs[part];
  useEffect(() => {
    if (ready && part && !run) act(part, { type: "begin", seed: freshId() });
  }, [ready, part, run]);
  if (asked && !named) {
    return (
      <Trouble
        title="There is no such lesson"
        action="See the course"
        onAction={() => location.assign("#/learn")}
      >
        The address may be mistyped or cut short.
      </Trouble>
    );
  }
  if (!ready) return null;
  if (!part) return <Contents course={course} trouble={trouble} />;
  return run ? <PartPage key={part} course={course} part={part} run={run} trouble={trouble} /> : null;
}
