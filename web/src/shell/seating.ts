/** Small questions about a table's seats. */

import type { GameInfo, Outlook, SeatInfo, Snapshot } from "../api/types";

export const LONGEST_NAME = 20;

export const isOpen = (seat: SeatInfo) => seat.name === null && seat.bot === null;

export const namesAt = (table: Snapshot) =>
  table.seats.map((seat, index) => seat.name ?? `Seat ${index + 1}`);

export const heldSeats = (table: Snapshot) => table.held.filter((seat) => seat !== null);

/** Someone who plays for a bot has moves, though `to_act` names the bot. */
export const awaitedSeats = (table: Snapshot) =>
  heldSeats(table).filter(
    (seat) => table.to_act.includes(seat) || outlookOf(table, seat).legal_moves.length > 0,
  );

/** Whether someone at this device is being waited for. */
export const isOurTurn = (table: Snapshot) => awaitedSeats(table).length > 0;

export const outlookOf = (table: Snapshot, seat: number | null): Outlook =>
  table.also.find((outlook) => outlook.seat === seat) ?? table;

export const hasRoom = (table: Snapshot, game: GameInfo) =>
  table.seats.length < game.most || table.seats.some(isOpen);

/** The seats that people have, as against bots. */
export const peopleAt = (table: Snapshot) =>
  table.seats.flatMap(({ name, bot }, seat) => (name !== null && bot === null ? [seat] : []));

export const awaySeats = (table: Snapshot) =>
  peopleAt(table).filter((seat) => !table.seats[seat]?.online && !table.held.includes(seat));
