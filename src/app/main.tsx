import "../ui/kit/base.css";
import "../ui/kit/controls.css";
import "../ui/shell/layout.css";
import { createRoot } from "react-dom/client";
import { App } from "./shell/app";

const root = document.getElementById("app");
if (root) createRoot(root).render(<App />);
