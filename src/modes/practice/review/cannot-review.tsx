import type { ReactElement } from "react";
import { Trouble } from "../../../kit/trouble";

export const CannotReview = ({
  title,
  why,
}: {
  readonly title: string;
  readonly why: string;
}): ReactElement => (
  <Trouble title={title} action="Go to Progress" onAction={() => location.assign("#/progress")}>
    {why}
  </Trouble>
);
