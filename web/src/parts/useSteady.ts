import { useLayoutEffect, useRef } from "preact/hooks";
import { useAfter } from "./useAfter";

/** Makes a button's handler, or none while a press could have been meant for something else. */
export type Guard = (press: () => void) => (() => void) | undefined;

/**
 * Guards buttons whose meaning changes with `situation`. They take no press for its first
 * `seconds`, and a finger that came down before then does not count when it lifts.
 */
export function useSteady(situation: unknown, seconds: number): Guard {
  const steady = useAfter(seconds, situation);
  const pressed = useRef<{ on: unknown; steady: boolean } | null>(null);
  useLayoutEffect(() => {
    const note = () => {
      pressed.current = { on: situation, steady };
    };
    const forget = () => {
      pressed.current = null;
    };
    const listening = new AbortController();
    addEventListener("pointerdown", note, { signal: listening.signal });
    for (const type of ["click", "keydown", "pointercancel"]) {
      addEventListener(type, forget, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [situation, steady]);
  return (press) =>
    steady
      ? () => {
          const finger = pressed.current;
          if (!finger || (finger.steady && finger.on === situation)) press();
        }
      : undefined;
}
