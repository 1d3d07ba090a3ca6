/** The token that this device got for the household code. */

import { request } from "../api/http";
import { reconnect } from "../api/live";
import type { Seated } from "../api/types";
import { read, write } from "./storage";

const KEY = "gamenight.household";

/** The token, or nothing on a guest's device. */
export function householdTokens(): string[] {
  const token = read(KEY);
  return token ? [token] : [];
}

function keep(token: string): void {
  write(KEY, token);
  reconnect();
}

export async function enterHousehold(code: string): Promise<void> {
  keep((await request<Seated>("/api/ui/household", [], { code })).token);
}

export const forgetHouseholdToken = () => keep("");
