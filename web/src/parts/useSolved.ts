import { useLayoutEffect, useState } from "preact/hooks";
import { type Fetched, useFetched } from "./useFetched";

const POLL_MS = 500;

/** As `useFetched`, but asks again until the rules have been solved. */
export function useSolved<T extends { progress: number } | null>(
  load: () => Promise<T>,
  inputs: unknown[],
): Fetched<T> {
  const [round, setRound] = useState(0);
  const fetched = useFetched(load, [...inputs, round]);
  useLayoutEffect(() => {
    if (fetched.problem || (fetched.value?.progress ?? 1) === 1) return;
    const timer = setTimeout(() => setRound((before) => before + 1), POLL_MS);
    return () => clearTimeout(timer);
  }, [fetched]);
  return fetched;
}
