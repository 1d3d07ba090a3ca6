/** The token that this device got for the household code. */

import { read, write } from "../api/storage";

const KEY = "gamenight.household";

/** The token, or nothing on a guest's device. */
export function householdTokens(): string[] {
  const token = read(KEY);
  return token ? [token] : [];
}

export const keepHouseholdToken = (token: string) => write(KEY, token);
export const forgetHouseholdToken = () => write(KEY, "");
