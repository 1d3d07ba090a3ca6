/** Bridge's view, as the server sends it, and small questions about it. */

import type { ScreenProps } from "../screen";

export interface Entry {
  deal: number;
  side: number;
  points: number;
  reason: string;
  below: boolean;
  /** Which game of the rubber it was scored in, from 0. */
  game: number;
}

/** Each pair is by side: North and South, then East and West. */
export interface Standing {
  deal_number: number;
  games: number[];
  part_scores: number[];
  totals: number[];
  entries: Entry[];
}

export interface Auction {
  dealer: number;
  calls: string[];
}

export interface Contract {
  level: number;
  strain: string;
  doubled: number;
  declarer: number;
}

export interface Trick {
  leader: number;
  cards: string[];
  /** Missing until the fourth card. */
  winner?: number;
}

export interface Claim {
  seat: number;
  tricks: number;
  waiting: number[];
}

export interface DealEnd {
  number: number;
  hands: string[][];
  vulnerable: boolean[];
  auction: Auction;
  contract: Contract | null;
  tricks: Trick[];
  taken: number;
}

export interface BridgeView {
  /** Declarer's, for someone who plays a bot partner's hand. */
  seat: number | null;
  standing: Standing;
  phase: "auction" | "play" | "claim" | "over";
  turn: number | null;
  hand: string[];
  high_card_points: number;
  shortness_points: number;
  auction: Auction;
  contract: Contract | null;
  dummy: string[] | null;
  leader: number | null;
  trick: string[];
  tricks: Trick[];
  won: number[];
  claim: Claim | null;
  may_claim: boolean;
  exposed: Record<number, string[] | undefined>;
  last: DealEnd | null;
}

export type Props = ScreenProps<BridgeView>;

export const SEATS = ["North", "East", "South", "West"];
export const STRAINS = ["C", "D", "H", "S", "NT"];
export const TRICKS = 13;
export const BOOK = 6;

const SOUTH = 2;
const PLACES = ["near", "left", "far", "right"];

export const partnerOf = (seat: number) => (seat + 2) % 4;
export const initialOf = (seat: number) => SEATS[seat]?.charAt(0);
export const dummyOf = ({ contract }: BridgeView) => contract && partnerOf(contract.declarer);
export const vulnerability = ({ games }: Standing) => games.map((won) => won > 0);

/** The seat drawn at the bottom. A spectator looks over South's shoulder. */
export const nearSeat = (view: BridgeView) => view.seat ?? SOUTH;
export const placeOf = (seat: number, near: number) => PLACES[(seat - near + 4) % 4];

/** The viewer's side, or null for a spectator. */
export const sideOf = (view: BridgeView) => (view.seat === null ? null : view.seat % 2);

/** Both sides, the viewer's first. */
export function sidesFor(we: number | null): { side: number; label: string }[] {
  const labels = we === null ? ["N–S", "E–W"] : ["We", "They"];
  return labels.map((label, at) => ({ side: ((we ?? 0) + at) % 2, label }));
}
