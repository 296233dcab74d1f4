// The entry point of a phone in a contest, which needs none of the rest of the app.
import "../kit/base.css";
import "../kit/controls.css";
import { createRoot } from "react-dom/client";
import { guardGestures } from "../kit/gestures";
import { PhonePage } from "../modes/club/phones/phone-page";

guardGestures();

const root = document.getElementById("app");
if (root) createRoot(root).render(<PhonePage />);
