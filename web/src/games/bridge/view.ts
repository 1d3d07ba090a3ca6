/** Small questions about bridge's view. */

import type { ScreenProps } from "../screen";
import type { BridgeView, Lookups } from "./generated";

export type Props = ScreenProps<BridgeView, Lookups>;

export const SEATS = ["North", "East", "South", "West"];
export const STRAINS = ["C", "D", "H", "S", "NT"];
export const TRICKS = 13;
export const BOOK = 6;

const SOUTH = 2;
const PLACES = ["near", "left", "far", "right"];

export const partnerOf = (seat: number) => (seat + 2) % 4;
export const initialOf = (seat: number) => SEATS[seat]?.charAt(0);
export const dummyOf = ({ contract }: BridgeView) => contract && partnerOf(contract.declarer);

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
