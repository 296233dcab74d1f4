const SHARES = Array.from({ length: 15 }, (_, step) => 1 - step / 20);

/**
 * A room cannot scroll, and no name is cut. So a box with this ref sets `--fit`
 * to the largest share of full-size type at which it holds everything.
 */
export function fitType(box: HTMLElement): () => void {
  const fit = (): void => {
    for (const share of SHARES) {
      box.style.setProperty("--fit", String(share));
      if (box.scrollHeight <= box.clientHeight) return;
    }
  };
  const [resized, reworded] = [new ResizeObserver(fit), new MutationObserver(fit)];
  resized.observe(box);
  reworded.observe(box, { subtree: true, childList: true, characterData: true });
  return () => {
    resized.disconnect();
    reworded.disconnect();
  };
}
