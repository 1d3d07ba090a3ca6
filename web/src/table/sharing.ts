/** Who should have a device that several people share. */

export interface Calls {
  /** The seats at this device. */
  held: number[];
  /** Those of them that the table is waiting for. */
  awaited: number[];
  /** In a game with offers out of turn, whose turn it is. */
  turn: number | undefined;
}

/**
 * The seat to pass the device to. Nobody is singled out when an offer from elsewhere is open to
 * several, as they can answer it together.
 */
export function wantedSeat({ held, awaited, turn }: Calls): number | null {
  if (turn === undefined) return awaited[0] ?? null;
  if (awaited.includes(turn)) return turn;
  if (held.includes(turn)) return awaited[0] ?? turn;
  return awaited.length === 1 ? (awaited[0] ?? null) : null;
}

/** A seat's cards stay uncovered only while this stays the same: until someone else is called. */
export function momentFor(seat: number, { awaited, turn }: Calls): string {
  return `${turn} ${awaited.includes(seat) ? "" : awaited}`;
}
