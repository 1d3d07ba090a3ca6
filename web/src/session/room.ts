import type { RoomAction, RoomInfo } from "../api/types";

/** What a table's page and the night's page both hand to the parts that they share. */
export interface RoomProps {
  room: RoomInfo;
  /** Throws if the action is refused. It must read `tokensFor` afresh each time. */
  send: (action: RoomAction) => Promise<unknown>;
}

/** For the middle of a sentence. */
export const hostOf = (room: RoomInfo) => room.host_name ?? "the host";
