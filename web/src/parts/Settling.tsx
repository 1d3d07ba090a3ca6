import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

const SETTLE_MS = 500;

/** For a moment after it appears, it ignores a tap that was meant for what lay there before. */
export function Settling({ children }: { children: ComponentChildren }) {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div style={{ display: "contents", pointerEvents: settled ? "auto" : "none" }}>{children}</div>
  );
}
