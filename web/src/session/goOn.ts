/** The ways from one table to the next, and back to the night. */

import type { Snapshot } from "../api/types";
import { keptTable, noteTable } from "../device/memory";
import { tablePath } from "../parts/paths";
import { navigate } from "../parts/router";

/** Someone who has not joined the night knows it only by having come from it. */
export const nightOf = (table: Snapshot) => table.night ?? keptTable(table.code).night;

/** Goes on to another of the room's tables, unless the device has left this one already. */
export function goOn(from: Snapshot, to: string): void {
  if (!location.pathname.toUpperCase().includes(from.code)) return;
  noteTable(to, { night: nightOf(from) });
  navigate(tablePath(to));
}
