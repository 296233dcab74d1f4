import type { LhyAction, LhyPanel } from "../play";

export type StepProps<Step = LhyPanel["step"]> = {
  readonly panel: Extract<LhyPanel, { step: Step }>;
  readonly act: (action: LhyAction) => void;
};
