import { useLayoutEffect } from "preact/hooks";
import { StrayTaps, type Tap } from "./strayTaps";

const taps = new StrayTaps();
let by: Tap["by"] = "mouse";

// Safari's clicks do not say what made them.
addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    by = pointerType === "mouse" ? "mouse" : "finger";
  },
  true,
);

addEventListener("keydown", () => taps.noteKey(), true);

addEventListener(
  "click",
  (event) => {
    const { detail, timeStamp: time, clientX: x, clientY: y } = event;
    const byKeyboard = detail === 0;
    if (byKeyboard || !taps.isStray({ time, x, y, by })) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

/**
 * A double tap has one effect, if between its halves this component comes or goes, or `layout`
 * changes. A list whose rows shift passes something that changes with them, such as its length.
 */
export function useTapGuard(layout?: unknown): void {
  useLayoutEffect(() => {
    taps.noteShift();
    return () => taps.noteShift();
  }, [layout]);
}
