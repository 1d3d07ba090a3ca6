import { useEffect, useMemo, useState } from "preact/hooks";
import type { Snapshot } from "../api/types";
import "./countdown.css";

const TICK_MS = 100;

/** The table's countdown as a ring that runs down. The server alone decides when time is up. */
export function Countdown({ countdown }: { countdown: NonNullable<Snapshot["countdown"]> }) {
  const ends = useMemo(() => performance.now() + countdown.seconds_left * 1000, [countdown]);
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, ends - performance.now()) / 1000;
  return (
    <span
      class="countdown"
      role="timer"
      aria-label="Seconds to answer"
      style={{ "--part": left / countdown.seconds }}
    >
      {Math.ceil(left)}
    </span>
  );
}
