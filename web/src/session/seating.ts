/** Small questions about a table's seats. */

import type { GameInfo, SeatInfo, SeatView, Snapshot } from "../api/types";

export const LONGEST_NAME = 20;

export const isOpen = (seat: SeatInfo) => seat.name === null && seat.bot === null;

export const namesAt = (table: Snapshot) =>
  table.seats.map((seat, index) => seat.name ?? `Seat ${index + 1}`);

export const heldSeats = (table: Snapshot) =>
  [table, ...table.also].flatMap(({ seat }) => seat ?? []);

/** Someone who plays for a bot has moves, though `to_act` names the bot. */
export const awaitedSeats = (table: Snapshot) =>
  heldSeats(table).filter(
    (seat) => table.to_act.includes(seat) || seatView(table, seat).legal_moves.length > 0,
  );

/** Whether someone at this device is being waited for. */
export const isOurTurn = (table: Snapshot) => awaitedSeats(table).length > 0;

export const seatView = (table: Snapshot, seat: number | null): SeatView =>
  table.also.find((each) => each.seat === seat) ?? table;

export const hasRoom = (table: Snapshot, game: GameInfo) =>
  table.seats.length < game.most || table.seats.some(isOpen);

/** The seats that people have, as against bots. */
export const peopleAt = (table: Snapshot) =>
  table.seats.flatMap(({ name, bot }, seat) => (name !== null && bot === null ? [seat] : []));

/** Whether everyone but the bots is at this device, so that there is nobody to wait for. */
export const playsAlone = (table: Snapshot) =>
  table.mode === "table" &&
  table.seat !== null &&
  peopleAt(table).every((seat) => table.held.includes(seat));

/** A host who has handed the pad to someone leaves the entries to them. */
export const keepsScore = ({ mode, host, keeper, room }: Snapshot) =>
  mode === "pad" && host && (keeper === null || room.you.includes(keeper));

export const awaySeats = (table: Snapshot) =>
  peopleAt(table).filter((seat) => !table.seats[seat]?.online && !table.held.includes(seat));
