export interface MayIPadView {
  rules: { contracts: number[][]; buys: number };
  over: boolean;
  hand_number: number;
  contract: number[];
  dealer: number;
  decks: number;
  dealt: number;
  needs_buy: boolean;
  pot: number;
  scores: number[];
  bought: number[];
  buys_left: number[];
  /** What a card of each rank in the pack costs. */
  card_points: Record<string, number>;
}
