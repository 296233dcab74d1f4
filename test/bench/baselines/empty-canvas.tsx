import { Canvas, useFrame } from "@react-three/fiber";
import { createRoot } from "react-dom/client";

function MarkFrame(): null {
  useFrame(() => performance.mark("figures-drawn"));
  return null;
}

createRoot(document.getElementById("root")).render(
  <Canvas frameloop="demand">
    <MarkFrame />
  </Canvas>,
);
