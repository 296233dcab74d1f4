import type { ReactElement } from "react";
import type { Lesson } from "../../../activity/lesson";
import type { Table } from "../../../table/table";

/** By the lesson's slug. `npm run screenshots` takes them. */
const PICTURES = import.meta.glob<string>("./pictures/*.webp", { eager: true, import: "default" });

/** Where the models stand, from above, with the near edge at the bottom. */
export function TablePlan({ table: { size, units } }: { readonly table: Table }): ReactElement {
  const dots = (side: string): string =>
    units
      .flatMap((unit) =>
        unit.side === side ? unit.models.map(({ x, y }) => `M${x} ${size.depth - y}h0`) : [],
      )
      .join("");
  return (
    <svg className="lesson-picture" aria-hidden="true" viewBox={`0 0 ${size.width} ${size.depth}`}>
      <rect width={size.width} height={size.depth} fill="#4c5e2f" />
      {["blue", "red"].map((side) => (
        <path
          key={side}
          d={dots(side)}
          stroke={`var(--${side})`}
          strokeWidth={size.width / 48}
          strokeLinecap="round"
        />
      ))}
    </svg>
  );
}

export function LessonPicture({ lesson }: { readonly lesson: Lesson }): ReactElement {
  const picture = PICTURES[`./pictures/${lesson.slug}.webp`];
  return picture ? (
    <img className="lesson-picture" src={picture} alt="" />
  ) : (
    <TablePlan table={lesson.table} />
  );
}
