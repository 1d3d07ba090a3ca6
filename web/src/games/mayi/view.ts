import { rankOf, SUIT_NAMES } from "../../parts/cards";
import { counted, listed } from "../../parts/format";
import type { ScreenProps } from "../screen";

export interface Meld {
  owner: number;
  cards: string[];
  /** Null for a run. */
  rank: string | null;
  /** Null for a set. */
  suit: string | null;
}

export interface Claim {
  card: string;
  thrower: number | null;
  waiting: number[];
  askers: number[];
  declined: boolean;
  taker: number | null;
}

export interface HandEnd {
  number: number;
  hands: string[][];
  points: number[];
  out: number | null;
  prize: number;
}

/** The parts of the server's view that the screen draws. */
export interface MayIView {
  rules: { contracts: number[][]; penalty_cards: number };
  hand_number: number;
  contract: [sets: number, runs: number];
  must_buy: boolean;
  dealer: number;
  turn: number;
  phase: "claim" | "play" | "over";
  hand: string[];
  fresh: string[];
  wild: string[];
  playable: string[];
  hand_sizes: number[];
  down: boolean[];
  buys_left: number[];
  melds: Meld[];
  pile: string[];
  stock: number;
  claim: Claim | null;
  scores: number[];
  pot: number;
  last: HandEnd | null;
}

export type Props = ScreenProps<MayIView>;

/** `2 sets and 1 run`. */
export function contractInWords([sets, runs]: number[]): string {
  return listed(
    [sets ? counted(sets, "set") : "", runs ? counted(runs, "run") : ""].filter(Boolean),
  );
}

const COURT: Record<string, string> = { J: "jack", Q: "queen", K: "king", A: "ace" };

/** `Ann’s set of 8s`, or for the seat `me`, `your run in clubs`. */
export function meldName({ owner, rank, suit }: Meld, names: string[], me?: number | null): string {
  const kind = rank ? `set of ${COURT[rank] ?? rankOf(rank)}s` : `run in ${SUIT_NAMES[suit ?? ""]}`;
  return owner === me ? `your ${kind}` : `${names[owner]}’s ${kind}`;
}

/** A selector for a seat, which is where its cards slide from. */
export const seatAt = (seat: number) => `.seat:nth-child(${seat + 1})`;
export const STOCK = ".mayi-stock";
