import type { LhyAction, LhyPanel } from "../../play/lhy";

export type StepProps<Step = LhyPanel["step"]> = {
  readonly panel: Extract<LhyPanel, { step: Step }>;
  readonly act: (action: LhyAction) => void;
};
