import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { SeatInfo } from "../api/types";
import { Avatar } from "./Avatar";

/** A pad's seats, for its boards and forms, which are otherwise given only the names. */
export const PadSeats = createContext<SeatInfo[]>([]);

/** The avatar of whoever has a seat on this pad. */
export function SeatAvatar({ seat }: { seat: number }) {
  const info = useContext(PadSeats)[seat];
  return info ? <Avatar seat={seat} name={info.name ?? ""} bot={false} look={info.look} /> : null;
}
