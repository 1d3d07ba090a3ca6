/** The way back to the last hand's result, which a card game leaves for the table's frame. */

interface LastHand {
  /** "See the last deal". */
  label: string;
  reopen: () => void;
}

let offered: LastHand | null = null;

/** Null unless the game on screen has finished a hand. */
export const lastHand = () => offered;

/** Gives the way to withdraw it. */
export function offerLastHand(hand: LastHand): () => void {
  offered = hand;
  return () => {
    if (offered === hand) offered = null;
  };
}
