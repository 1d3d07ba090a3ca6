/** House rules that have been given a name. */

import { request } from "../api/http";
import type { NamedRules } from "../api/types";
import { householdTokens } from "../device/household";
import { tokensFor } from "../device/identity";

const address = (game: string) => `/api/ui/games/${game}/saved-rules`;

/** Only its host is shown a table's rules form, so that table vouches for the sender. */
const tableInSight = () => /^\/t\/(\w+)/.exec(location.pathname)?.[1]?.toUpperCase() ?? null;

export const mayReplace = () => householdTokens().length > 0;
export const maySave = () => mayReplace() || tableInSight() !== null;

/** Each of these answers with all of the game's saved rules. */
export const getSaved = (game: string) => request<NamedRules[]>(address(game));

export function saveNamed(game: string, named: NamedRules, replace: boolean) {
  const table = tableInSight();
  return request<NamedRules[]>(address(game), tokensFor(table ?? ""), { ...named, replace, table });
}

export const deleteNamed = (game: string, name: string) =>
  request<NamedRules[]>(`${address(game)}/delete`, householdTokens(), { name });
