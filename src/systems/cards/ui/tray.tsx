import type { ReactElement } from "react";
import { TrayView } from "../../../kit/tray-view";
import type { ShotPanel } from "../play";
import { trayOf } from "../play/tray";

export const Tray = ({ panel }: { readonly panel: ShotPanel }): ReactElement => (
  <TrayView {...trayOf(panel)} />
);
