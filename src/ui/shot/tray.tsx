import type { ReactElement } from "react";
import type { ShotPanel } from "../../play/shot";
import { trayOf } from "../../play/shot/tray";
import { TrayView } from "../kit/tray-view";

export const Tray = ({ panel }: { readonly panel: ShotPanel }): ReactElement => (
  <TrayView {...trayOf(panel)} />
);
