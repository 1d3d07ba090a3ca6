/** A deal as it is being tapped in, and as an entry spells it. */

import { callName } from "../Call";
import { BOOK, SEATS, TRICKS } from "../view";

export const PASSED_OUT = "deal pass";

export interface Deal {
  level?: number;
  strain?: string;
  /** `X`, `XX` or nothing. */
  doubling: string;
  /** `N`, `E`, `S` or `W`. */
  declarer?: string;
  /** Tricks over the contract, or under it. */
  margin: number;
  /** A side and its points: `NS 100`. */
  honours?: string | undefined;
}

const ENTRY = /^deal (\d)(NT?|[CDHS])(X*) ([NESW]) (\d+)(?: honours (.+))?$/;

export function readDeal(entry = ""): Deal {
  const [, level, strain, doubling = "", declarer, taken, honours] = ENTRY.exec(entry) ?? [];
  if (!strain || !declarer) return { doubling, margin: 0 };
  return {
    level: Number(level),
    strain: strain === "N" ? "NT" : strain,
    doubling,
    declarer,
    margin: Number(taken) - BOOK - Number(level),
    honours,
  };
}

/** Undefined until the contract has a level. */
export const tricksTaken = ({ level, margin }: Deal) => level && BOOK + level + margin;

export function isPossible(deal: Deal): boolean {
  const taken = tricksTaken(deal);
  return taken !== undefined && taken >= 0 && taken <= TRICKS;
}

/** Null while something is missing. */
export function entryFor(deal: Deal): string | null {
  const { level, strain, doubling, declarer, honours } = deal;
  if (!strain || !declarer || !isPossible(deal)) return null;
  const entry = `deal ${level}${strain}${doubling} ${declarer} ${tricksTaken(deal)}`;
  return honours ? `${entry} honours ${honours}` : entry;
}

export function outcome({ margin }: Deal): string {
  if (margin < 0) return `Down ${-margin}`;
  return margin ? `Made +${margin}` : "Made";
}

/** `4 spades X by Ann, made +1`. */
export function inWords(entry: string, names: string[]): string {
  const deal = readDeal(entry);
  const { level, strain, doubling, declarer, honours } = deal;
  if (!declarer) return "Passed out";
  const contract = `${callName(`${level}${strain}`)} ${doubling}`.trim();
  const name = names[SEATS.findIndex((compass) => compass.startsWith(declarer))];
  const words = `${contract} by ${name}, ${outcome(deal).toLowerCase()}`;
  return honours ? `${words}, honours ${honours}` : words;
}
