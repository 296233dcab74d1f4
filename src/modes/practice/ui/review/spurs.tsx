import type { ReactElement, ReactNode } from "react";
import type { Spur } from "../../play/review/standing";
import "./spurs.css";

export const SpurView = ({
  spur,
  children,
}: {
  readonly spur: Spur;
  readonly children?: ReactNode;
}): ReactElement => (
  <div className={spur.isNews ? "box spur news" : "box spur"}>
    <dt className="hint">{spur.label}</dt>
    <dd className="spur-value">{spur.value}</dd>
    <dd className="hint">
      {spur.detail}
      {children}
    </dd>
  </div>
);

export const StreakView = ({
  streak,
}: {
  readonly streak: Spur & { readonly isDoneToday: boolean };
}): ReactElement => (
  <SpurView spur={streak}>
    {!streak.isDoneToday && <a href="#/practice/daily">Play today's ten shots</a>}
  </SpurView>
);
