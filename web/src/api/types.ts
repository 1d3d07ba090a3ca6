/** What the server sends and takes: the generated types, and names for what Python leaves unnamed. */

import type * as server from "./generated";

export type * from "./generated";

/** The server leaves `view` open, as each game has its own. It is null in the lobby. */
type Viewing<Holder, View> = Omit<Holder, "view"> & { view: View | null };

export type SeatView<View = unknown> = Viewing<server.SeatView, View>;
export type Snapshot<View = unknown> = Viewing<server.Snapshot, View>;

export type Action = server.Routes["POST /api/ui/tables/{code}/actions"]["body"];
export type RoomAction =
  server.Rename | server.SetLook | server.AskToMove | server.AnswerClaim | server.TakeOver;
export type Rules = Record<string, unknown>;
