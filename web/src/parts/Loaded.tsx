import type { ComponentChildren } from "preact";
import type { Fetched } from "./useFetched";

interface Props<T> {
  from: Fetched<T>;
  children: (value: T) => ComponentChildren;
}

/** What was fetched, or else why it is not here yet. */
export function Loaded<T>({ from, children }: Props<T>) {
  if (from.value !== undefined) return <>{children(from.value)}</>;
  return <p class={from.problem ? "bad" : "muted"}>{from.problem ?? "One moment…"}</p>;
}
