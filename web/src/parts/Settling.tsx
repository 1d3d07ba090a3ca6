import type { ComponentChildren } from "preact";
import { useAfter } from "./useAfter";

export const SETTLE_SECONDS = 0.5;

interface Props {
  /** It settles afresh whenever this changes. */
  after?: unknown;
  children: ComponentChildren;
}

/** For a moment after it appears, it ignores a tap that was meant for what lay there before. */
export function Settling({ after, children }: Props) {
  const settled = useAfter(SETTLE_SECONDS, after);
  return (
    <div style={{ display: "contents", pointerEvents: settled ? "auto" : "none" }}>{children}</div>
  );
}
