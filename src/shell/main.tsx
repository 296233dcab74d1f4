import "../kit/base.css";
import "../kit/controls.css";
import "./layout.css";
import { createRoot } from "react-dom/client";
import { App } from "./app";

const root = document.getElementById("app");
if (root) createRoot(root).render(<App />);
