import type { Snapshot } from "../api/types";

/** Names what a seat has to decide. Other people's answers to an offer leave it as it was. */
export const positionOf = (
  { seq, window: offer }: Snapshot,
  seat: number | null,
  moves: string[],
) => [seat, offer === null ? seq : `offer ${offer}`, ...moves].join();
