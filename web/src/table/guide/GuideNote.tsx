import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Refusals } from "../../api/types";
import { Said } from "../../parts/Pictured";
import { refusalFor, TAPPABLE } from "./reading";
import "./guide.css";

const REFUSAL_MS = 8000;

interface Props {
  now: string;
  /** Undefined while a tap needs no explaining, or cannot be explained. */
  refusals: Refusals | undefined;
  /** Names the choice that the seat has before it. A refusal is about that one. */
  decision: string;
  hasMove: boolean;
}

/** A strip under the table: what a newcomer can do now, or why their last tap did nothing. */
export function GuideNote({ now, refusals, decision, hasMove }: Props) {
  const [refused, setRefused] = useState<{ why: string; at: number } | null>(null);
  useLayoutEffect(() => setRefused(null), [decision]);
  useEffect(() => {
    if (!refused) return;
    const timer = setTimeout(() => setRefused(null), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refused]);

  useLayoutEffect(() => {
    function explain({ target, timeStamp }: MouseEvent) {
      const tapped = target instanceof Element ? target.closest<HTMLElement>(TAPPABLE) : null;
      if (!refusals || !tapped?.closest(".stage") || tapped.closest("dialog")) return;
      const greyed = tapped.getAttribute("aria-disabled");
      const why = refusalFor(refusals, tapped.dataset, greyed === null ? null : greyed === "true");
      setRefused(why ? { why, at: timeStamp } : null);
    }
    // On the way down, before the screen has acted on the tap.
    document.addEventListener("click", explain, true);
    return () => document.removeEventListener("click", explain, true);
  }, [refusals]);

  return (
    <section class="guide paper" aria-label="Guide" data-refused={refused !== null}>
      <span key={refused?.at} class="guide-mark" aria-hidden="true">
        {refused ? "!" : "?"}
      </span>
      <p aria-live={hasMove || refused ? "polite" : "off"}>
        <Said text={refused?.why ?? now} />
      </p>
    </section>
  );
}
