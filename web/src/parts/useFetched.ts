import { useLayoutEffect, useState } from "preact/hooks";
import { reasonOf } from "../api/http";

export interface Fetched<T> {
  value?: T;
  problem?: string;
}

/** Loads again whenever `inputs` change, keeping the last value in sight meanwhile. */
export function useFetched<T>(load: () => Promise<T>, inputs: unknown[]): Fetched<T> {
  const [fetched, setFetched] = useState<Fetched<T>>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setFetched({ value }),
      (error) => wanted && setFetched(({ value }) => ({ value, problem: reasonOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return fetched;
}
