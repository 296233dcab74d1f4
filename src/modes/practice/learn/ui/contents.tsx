import type { ReactElement } from "react";
import { Alert } from "../../../../kit/messages";
import { PrimaryButton } from "../../../../kit/primary-button";
import { UnitsField } from "../../../../kit/units-field";
import { type Course, isCheck, METHODS, PARTS, type Part } from "../formats/course";
import { changeWords, checkResult, resultWords } from "../play/change";
import { LESSONS } from "../play/lessons";
import { isDone, isTooLate, nextPart, PASS } from "../play/marks";
import { linkTo } from "../play/titles";
import "./course.css";

const ABOUT = {
  before: "See where you start. You may skip it.",
  after: "The same test, to see your own change.",
};

function standingIn(course: Course, part: Part): string {
  const result = isCheck(part) && checkResult(course, part);
  if (result) return resultWords(result);
  if (isDone(course, part)) return "✓ Passed";
  return course.runs[part]?.answers.length ? "Under way" : "";
}

export function Contents({
  course,
  trouble,
}: {
  readonly course: Course;
  readonly trouble: string | null;
}): ReactElement {
  const next = nextPart(course);
  const { title, address } = next ? linkTo(next) : { title: "", address: "#/practice" };
  const change = changeWords(course);
  return (
    <div className="page stack course">
      <h1>Learn to guess</h1>
      <p>
        Good guessers don't judge a bare length. They set both models against something whose size they know,
        and do a small sum. Here are six ways, of about three minutes each, in any order.
      </p>
      <Alert>{trouble}</Alert>
      {change && <p className="callout">{change}</p>}
      <div className="row">
        <PrimaryButton onClick={() => location.assign(address)}>
          {next ? `Next: ${title}` : "Play a round"}
        </PrimaryButton>
      </div>
      <ol className="course-parts">
        {PARTS.filter((part) => part !== "before" || !isTooLate(course)).map((part) => (
          <li key={part} className={isCheck(part) ? "box" : "box lesson"}>
            <span className="course-number" aria-hidden="true">
              {isCheck(part) ? "" : METHODS.indexOf(part) + 1}
            </span>
            <div>
              <a href={linkTo(part).address}>{linkTo(part).title}</a>
              <p className="hint">{isCheck(part) ? ABOUT[part] : LESSONS[part].about}</p>
            </div>
            <span className="course-standing">{standingIn(course, part)}</span>
          </li>
        ))}
      </ol>
      <p className="hint">
        To pass a lesson, get {PASS.needed} of your last {PASS.outOf} unaided answers within {PASS.percent}%.
        Nothing here counts toward your typical miss.
      </p>
      <UnitsField />
    </div>
  );
}
