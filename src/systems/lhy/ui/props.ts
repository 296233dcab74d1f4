import type { PanelProps } from "../../loaded-system";
import type { LhyPanel } from "../play/panel";
import type { LhyAction } from "../play/state";

export type StepProps<Step = LhyPanel["step"]> = PanelProps<LhyAction, LhyPanel & { readonly step: Step }>;
