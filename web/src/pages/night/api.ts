/** The routes for nights, each sent as this device. */

import { request } from "../../api/http";
import { uiNight, uiTable } from "../../api/routes";
import type { NewGame, NextGame, Opened, PersonInfo, Routes, Stakes } from "../../api/types";
import { tokensFor } from "../../device/identity";

type NightAction = Routes["POST /api/ui/nights/{code}/actions"]["body"];

const ask = <T>(code: string, path: string, body?: object) =>
  request<T>(`${uiNight(code)}/${path}`, tokensFor(code), body);

export const openNight = (name: string | null, stakes: Stakes) =>
  request<Opened>("/api/ui/nights", tokensFor(), { name, stakes });

export const openNightFrom = (table: string, stakes: Stakes) =>
  request<NewGame>(`${uiTable(table)}/night`, tokensFor(table), { stakes });

export const getDeviceNames = () => request<string[]>("/api/ui/device", tokensFor());
export const getEveryone = (code: string) => ask<PersonInfo[]>(code, "people");
export const joinNight = (code: string, name: string) => ask(code, "join", { name });
export const arrangeGame = (code: string, game: NextGame) => ask<NewGame>(code, "tables", game);

/** The page learns what came of it from its socket, as everyone else's does. */
export const act = (code: string, action: NightAction) => ask(code, "actions", action);
