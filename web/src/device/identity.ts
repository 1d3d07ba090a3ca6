/** Who this device is to the server. */

import { randomHex } from "../api/random";
import { householdTokens } from "./household";
import { seatTokens } from "./memory";
import { read, write } from "./storage";

const KEY = "gamenight.device";
/** The server reads 64 in all. */
const MOST_SEAT_TOKENS = 48;

/** One for each browser, kept for good, so that its people are known again on a later night. */
export function deviceToken(): string {
  const kept = read(KEY);
  if (kept && /^[\w-]{32,}$/.test(kept)) return kept;
  const made = randomHex(24);
  write(KEY, made);
  return made;
}

/**
 * What to offer at a table or a night, or with no code when making one. The server gives whoever
 * joins to the first token. A token counts only in its own room, and a code does not tell its
 * room, so the first release's tokens for other codes go too.
 */
export const tokensFor = (code = "") => [
  deviceToken(),
  ...seatTokens(code).slice(0, MOST_SEAT_TOKENS),
  ...householdTokens(),
];
