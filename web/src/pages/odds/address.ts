/** The odds page keeps its game and rules in the address, so that a link can carry them. */

import type { Rules } from "../../api/types";

export function gameInAddress(): string | null {
  return new URLSearchParams(location.search).get("game")?.toLowerCase() ?? null;
}

export function rulesInAddress(query: string): Rules {
  try {
    return JSON.parse(new URLSearchParams(query).get("rules") ?? "{}");
  } catch {
    throw new Error("The rules in this address cannot be read. Was the link cut short?");
  }
}
