import { useEffect, useRef, useState } from "preact/hooks";

/** Quicker than this, a tap was aimed at whatever was there before. */
const REACTION_MS = 450;

/**
 * Makes the handler for an answer to `offer`. There is none just after the offer appears, and a
 * finger that came down before then does not count when it lifts.
 */
export function useSteadyOffer(offer: number | null) {
  const [steady, setSteady] = useState(offer);
  const pressedOn = useRef<number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSteady(offer), REACTION_MS);
    return () => clearTimeout(timer);
  }, [offer]);
  useEffect(() => {
    const note = () => {
      pressedOn.current = steady ?? -1;
    };
    const forget = () => {
      pressedOn.current = null;
    };
    const listening = new AbortController();
    addEventListener("pointerdown", note, { signal: listening.signal });
    for (const type of ["click", "keydown", "pointercancel"]) {
      addEventListener(type, forget, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [steady]);
  return (answer: () => void) =>
    offer !== null && steady === offer
      ? () => {
          if ((pressedOn.current ?? offer) === offer) answer();
        }
      : undefined;
}

export type Guard = ReturnType<typeof useSteadyOffer>;
