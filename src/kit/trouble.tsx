import { Component, type ReactElement, type ReactNode } from "react";
import icon from "./icon.svg";
import "./trouble.css";

type Props = {
  readonly title: string;
  readonly children: string;
  readonly action: string;
  readonly onAction: () => void;
};

/** Stands in for something that cannot be shown, with a way on. */
export const Trouble = ({ title, children, action, onAction }: Props): ReactElement => (
  <div className="trouble stack">
    <img src={icon} alt="" width="64" height="64" />
    <div className="stack" role="alert">
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
    <button type="button" onClick={onAction}>
      {action}
    </button>
  </div>
);

type BoundaryProps = { readonly fallback: ReactNode; readonly children: ReactNode };

/** Keeps a failure in one part from blanking the page. */
export class FailureBoundary extends Component<BoundaryProps, { readonly failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { readonly failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}
