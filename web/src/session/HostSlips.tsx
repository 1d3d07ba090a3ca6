/** A player standing in for a host who is away, and the first host coming back. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAfter } from "../parts/useAfter";
import { Ask } from "./Ask";
import type { RoomProps } from "./room";

interface Props extends RoomProps {
  /** The page's `host_away_in`. */
  hostAwayIn: number | null;
  /** What is waiting for a host, as a sentence. */
  children?: ComponentChildren;
}

/** Shows only to a player, and only once the host has been gone for long enough. */
export function TakeOverSlip({ room, send, hostAwayIn, children }: Props) {
  const hostAway = useAfter(hostAwayIn);
  if (!hostAway || room.may.includes("run") || !room.may.includes("take_part")) return null;
  return (
    <Ask answers={{ "Take over as host": () => send({ type: "take_over" }) }}>
      {children} The host{room.host_name && `, ${room.host_name},`} is not here.
    </Ask>
  );
}

/** Shows only to the first host, while someone else has the role. */
export function TakeBackSlip({ room, send }: RoomProps) {
  const [leftTo, setLeftTo] = useState<string | null>();
  if (!room.may_take_back || leftTo === room.host_name) return null;
  const answers = {
    "Be the host again": () => send({ type: "take_over" }),
    "Not now": () => setLeftTo(room.host_name),
  };
  return <Ask answers={answers}>{room.host_name} took over as host while you were away.</Ask>;
}
