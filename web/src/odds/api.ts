import { useLayoutEffect, useState } from "preact/hooks";
import { request } from "../api/http";
import type { Rules } from "../api/types";
import type { Bar, Series } from "../parts/Chart";
import { type Fetched, useFetched } from "../parts/useFetched";

const POLL_MS = 500;

export interface Part {
  title: string;
  paragraphs: string[];
  bars: Bar[];
  curves: { axis: string; names: string[]; series: Series[] } | null;
  table: string[][];
  footnote: string;
  printable: boolean;
}

export interface Report {
  headlines: { label: string; value: string; note: string }[];
  warning: string;
  parts: Part[];
}

export interface Play {
  headline: string;
  advice: { move: string; why: string }[];
  warning: string;
  keep: number[];
  /** In hand after the keep. */
  points: number;
  dice_left: number;
  roll: boolean;
}

/** How much of the work on some rules is done, from 0 to 1. */
interface Studied {
  progress: number;
}

export const getOffers = () => request<{ game: string; calculator: boolean }[]>("/api/ui/odds");

export const getReport = (game: string, rules: Rules) =>
  request<Studied & { rules: Rules; report: Report | null }>(`/api/ui/odds/${game}`, [], { rules });

export const getPlay = (game: string, rules: Rules, position: Record<string, string>) =>
  request<Studied & { verdict: Play }>(`/api/ui/odds/${game}/calculator`, [], { rules, position });

/** As `useFetched`, but asks again until the rules have been studied. */
export function useStudied<T extends Studied | null>(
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
