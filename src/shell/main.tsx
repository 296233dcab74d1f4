import { routeOf } from "./routing";
import { loadScene } from "./table-view";
import "../kit/base.css";
import "../kit/controls.css";
import "./layout.css";
import { createRoot } from "react-dom/client";
import { guardGestures } from "../kit/gestures";
import { documentKinds } from "../library/backup/document-kinds";
import { App } from "./app";

documentKinds.load = async () => (await import("./documents")).DOCUMENTS;

guardGestures();

// The table's code is the largest, so it sets off before anything is drawn. A failure is reported where the scene is shown.
if (routeOf(location.hash).route?.onTable) loadScene().catch(() => undefined);

const root = document.getElementById("app");
if (root) createRoot(root).render(<App />);
