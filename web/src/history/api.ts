/** History's routes. Times are in seconds since 1970. */

import { Refusal, request } from "../api/http";
import { uiTable } from "../api/routes";
import type { Mode } from "../api/types";
import { keptTable } from "../shell/memory";
import { householdTokens, keepHouseholdToken } from "./household";

export interface Player {
  name: string;
  won: boolean;
}

export interface PastGame {
  code: string;
  game: string;
  mode: Mode;
  began: number;
  over: boolean;
  players: Player[];
}

export interface PastNight {
  code: string;
  began: number;
  games: PastGame[];
  people: string[];
}

export interface Page<T> {
  items: T[];
  /** Asks for the page after this one. Null on the last. */
  older: string | null;
}

export interface Person {
  name: string;
  games: number;
  wins: number;
  money: number;
}

export interface Form {
  game: string;
  games: number;
  wins: number;
  money: number;
  best_turn: number | null;
  unit: "points" | "cents";
}

export interface Career {
  forms: Form[];
  /** The time of a game, and the running total in cents after it. */
  winnings: [number, number][];
}

export interface About {
  began: number;
  has_record: boolean;
  may_delete: boolean;
}

export interface Imported {
  code: string;
  /** True if the game at `code` was here already, and nothing was added. */
  known: boolean;
  tokens: string[];
}

export const gamePath = (code: string) => `/history/games/${code}`;
export const personPath = (name: string) => `/history/person?${new URLSearchParams({ name })}`;

const ask = <T>(path: string, query: Record<string, string> = {}, body?: object) =>
  request<T>(`/api/ui/history/${path}?${new URLSearchParams(query)}`, householdTokens(), body);

export async function enterHousehold(code: string): Promise<void> {
  keepHouseholdToken((await request<{ token: string }>("/api/ui/household", [], { code })).token);
}

export async function isHousehold(): Promise<boolean> {
  if (householdTokens().length === 0) return false;
  return request<boolean>("/api/ui/household", householdTokens());
}

export const leaveHousehold = () => request("/api/ui/household/leave", householdTokens(), {});

export const getGames = (older: string, name = "") => ask<Page<PastGame>>("games", { older, name });
export const getNights = (older: string) => ask<Page<PastNight>>("nights", { older });
export const getPeople = () => ask<Person[]>("people");
export const getCareer = (name: string) => ask<Career>("person", { name });

/** Answers with the new name as it was saved. */
export const rename = (old: string, name: string, merge: boolean) =>
  ask<string>("rename", {}, { old, new: name, merge });

const LARGEST_RECORD_MB = 2;

export async function importRecord(file: Blob, again: boolean): Promise<Imported> {
  // A server that refuses halfway through an upload looks to a browser like one that is away.
  if (file.size > LARGEST_RECORD_MB * 2 ** 20) {
    throw new Refusal(`This is over ${LARGEST_RECORD_MB} MB, too large for a record.`, 413);
  }
  return ask<Imported>("import", again ? { again: "yes" } : {}, file);
}

const tokensFor = (code: string) => [...householdTokens(), ...keptTable(code).tokens];

export const getAbout = (code: string) => request<About>(`${uiTable(code)}/about`, tokensFor(code));
export const deleteGame = (code: string) => request(`${uiTable(code)}/delete`, tokensFor(code), {});
export const recordAddress = (code: string) => `${uiTable(code)}/record.json`;
export const csvAddress = (code: string) => `${uiTable(code)}/sheet.csv`;
