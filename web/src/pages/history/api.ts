/** History's routes. Times are in seconds since 1970. */

import { Refusal, request } from "../../api/http";
import { uiNight } from "../../api/routes";
import type { Career, Imported, Page, PastGame, PastNight, Totals } from "../../api/types";
import { householdTokens } from "../../device/household";
import { tokensFor } from "../../device/identity";

export const personPath = (id: string) => `/history/person/${id}`;

const ask = <T>(path: string, query: Record<string, string> = {}, body?: object) =>
  request<T>(`/api/ui/history/${path}?${new URLSearchParams(query)}`, householdTokens(), body);

export async function isHousehold(): Promise<boolean> {
  if (householdTokens().length === 0) return false;
  return request<boolean>("/api/ui/household", householdTokens());
}

export const leaveHousehold = () => request("/api/ui/household/leave", householdTokens(), {});

export const getGames = (older: string, person = "") =>
  ask<Page<PastGame>>("games", { older, person });
export const getNights = (older: string) => ask<Page<PastNight>>("nights", { older });
export const getPeople = () => ask<Totals[]>("people");
export const getCareer = (id: string) => ask<Career>("person", { id });

export const rename = (person: string, name: string) => ask("rename", {}, { person, name });
export const joinPeople = (person: string, into: string) => ask("join", {}, { person, into });
export const partPerson = (person: string) => ask("part", {}, { person });
export const deleteNight = (code: string) =>
  request(`${uiNight(code)}/actions`, tokensFor(code), { type: "delete_night" });

const LARGEST_RECORD_MB = 2;

export async function importRecord(file: Blob, again: boolean): Promise<Imported> {
  // A server that refuses halfway through an upload looks to a browser like one that is away.
  if (file.size > LARGEST_RECORD_MB * 2 ** 20) {
    throw new Refusal(`This is over ${LARGEST_RECORD_MB} MB, too large for a record.`, 413);
  }
  // The device's own token makes it the game's host.
  return request<Imported>(`/api/ui/history/import${again ? "?again=yes" : ""}`, tokensFor(), file);
}
