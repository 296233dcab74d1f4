import { routeOf } from "./routing";
import { fetchSceneFor } from "./table-view";
import "../kit/base.css";
import "../kit/controls.css";
import "./layout.css";
import { createRoot } from "react-dom/client";
import { guardGestures } from "../kit/gestures";
import { documentKinds } from "../library/backup/document-kinds";
import { App } from "./app";

documentKinds.load = async () => (await import("./documents")).DOCUMENTS;

guardGestures();

fetchSceneFor(routeOf(location.hash).route);

const root = document.getElementById("app");
if (root) createRoot(root).render(<App />);
