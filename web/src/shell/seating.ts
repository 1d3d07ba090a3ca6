/** Small questions about a table's seats. */

import type { GameInfo, Outlook, SeatInfo, Snapshot } from "../api/types";

export const LONGEST_NAME = 20;

export const isOpen = (seat: SeatInfo) => seat.name === null && seat.bot === null;

export const namesAt = (table: Snapshot) =>
  table.seats.map((seat, index) => seat.name ?? `Seat ${index + 1}`);

export const heldSeats = (table: Snapshot) => table.held.filter((seat) => seat !== null);

/** Whether someone at this device is being waited for. */
export const isOurTurn = (table: Snapshot) =>
  heldSeats(table).some((seat) => table.to_act.includes(seat));

export const outlookOf = (table: Snapshot, seat: number | null): Outlook =>
  table.also.find((outlook) => outlook.seat === seat) ?? table;

export const hasRoom = (table: Snapshot, game: GameInfo) =>
  table.seats.length < game.most || table.seats.some(isOpen);
