/** A pad's entries that the server has not yet taken. They are stored before they are sent. */

import { read, write } from "./storage";

export interface Waiting {
  /** The same on every attempt, so that the entry counts once. */
  id: string;
  move: string;
  /** Why the server would not take it. */
  refused?: string | undefined;
}

const keyOf = (code: string) => `gamenight.outbox.${code}`;

export function waitingAt(code: string): Waiting[] {
  try {
    const kept = JSON.parse(read(keyOf(code)) ?? "[]");
    return Array.isArray(kept) ? kept : [];
  } catch {
    return [];
  }
}

/** Starts from what is stored, which another tab may have changed. */
export function changeWaiting(code: string, change: (all: Waiting[]) => Waiting[]): Waiting[] {
  const changed = change(waitingAt(code));
  write(keyOf(code), JSON.stringify(changed));
  return changed;
}
