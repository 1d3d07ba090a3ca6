/** Cards as the server writes them: rank then suit, as in `TS`, and `JK` for a joker. */

export const JOKER = "JK";

const RANKS = "23456789TJQKA";
/** Black and red by turns, so that neighbouring suits are told apart. */
const SUITS = "SHCD";
export const SUIT_NAMES: Record<string, string> = {
  S: "spades",
  H: "hearts",
  C: "clubs",
  D: "diamonds",
};
const SUIT_SIGNS: Record<string, string> = { S: "♠", H: "♥", C: "♣", D: "♦" };
const RANK_NAMES: Record<string, string> = { J: "jack", Q: "queen", K: "king", A: "ace" };

export const rankOf = (card: string) => card.charAt(0).replace("T", "10");
export const suitOf = (card: string) => card.charAt(1);

/** `10♠`, or `joker`. */
export function cardText(card: string): string {
  return card === JOKER ? "joker" : rankOf(card) + SUIT_SIGNS[suitOf(card)];
}

/** `queen of hearts`, for a screen reader. */
export function cardName(card: string): string {
  if (card === JOKER) return "joker";
  return `${RANK_NAMES[rankOf(card)] ?? rankOf(card)} of ${SUIT_NAMES[suitOf(card)]}`;
}

/** `4♥` is "4 hearts" or "4 of hearts", and only the word before it tells which. */
const BID = /\b(bid|contract is|made|down \d+ in) ([1-7])([♠♥♣♦])/gi;
const CARD = /\b(10|[2-9JQKA])([♠♥♣♦])/g;

const suitSigned = (sign: string) => [...SUITS].find((suit) => SUIT_SIGNS[suit] === sign) ?? "";

/** Text for a screen reader, which would say `Q♥` as "Q black heart suit", or not at all. */
export function spoken(text: string): string {
  const suit = (sign: string) => SUIT_NAMES[suitSigned(sign)] ?? "";
  return text
    .replace(BID, (_, before: string, level: string, sign: string) => {
      return `${before} ${level} ${level === "1" ? suit(sign).slice(0, -1) : suit(sign)}`;
    })
    .replace(/\b([1-7])NT\b/g, "$1 no trump")
    .replace(
      CARD,
      (_, rank: string, sign: string) => `${RANK_NAMES[rank] ?? rank} of ${suit(sign)}`,
    )
    .replace(/[♠♥♣♦]/g, suit);
}

export type Sort = "rank" | "suit";

/** Low to high, with the jokers last. */
export function sortedCards(cards: string[], by: Sort): string[] {
  function place(card: string): number {
    if (card === JOKER) return RANKS.length * SUITS.length;
    const [rank, suit] = [RANKS.indexOf(card.charAt(0)), SUITS.indexOf(suitOf(card))];
    return by === "rank" ? rank * SUITS.length + suit : suit * RANKS.length + rank;
  }
  return [...cards].sort((a, b) => place(a) - place(b));
}

/** Like cards are numbered from 0: `7H0`, `7H1`. */
export function withIds(cards: string[]): string[] {
  return cards.map((card, at) => card + cards.slice(0, at).filter((each) => each === card).length);
}

export const cardOf = (id: string) => id.slice(0, 2);
