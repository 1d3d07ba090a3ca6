import { rankOf, SUIT_NAMES } from "../../parts/cards";
import { shownStakes } from "../../parts/format";
import type { ScreenProps } from "../screen";
import type { Lookups, MayIView, Meld } from "./generated";

export type Props = ScreenProps<MayIView, Lookups>;

export const showsPot = ({ rules }: MayIView) => rules.ante > 0 && shownStakes() !== "hidden";

const COURT: Record<string, string> = { J: "jack", Q: "queen", K: "king", A: "ace" };

/** `Ann’s set of 8s`, or for the seat `me`, `your run in clubs`. */
export function meldName({ owner, rank, suit }: Meld, names: string[], me?: number | null): string {
  const kind = rank ? `set of ${COURT[rank] ?? rankOf(rank)}s` : `run in ${SUIT_NAMES[suit ?? ""]}`;
  return owner === me ? `your ${kind}` : `${names[owner]}’s ${kind}`;
}

/** A selector for a seat, which is where its cards slide from. */
export const seatAt = (seat: number) => `.seat:nth-child(${seat + 1})`;
export const STOCK = ".mayi-stock";
