/** The server's routes, as functions. */

import { persistently, request, requestText } from "./http";
import type {
  Action,
  DealsRead,
  GameInfo,
  Level,
  Proof,
  Section,
  Sheet,
  Snapshot,
  StoryLine,
} from "./types";

type NewSeat = { bot: Level } | null;

const table = (code: string) => `/api/tables/${code}`;
export const uiTable = (code: string) => `/api/ui/tables/${code}`;

export const getGames = () => persistently(() => request<GameInfo[]>("/api/ui/games"));
export const getGameRules = (game: string) => request<Section[]>(`/api/ui/games/${game}/rules`);

export const getTable = (code: string, tokens: string[]) => request<Snapshot>(table(code), tokens);
export const getRules = (code: string) => request<Section[]>(`${uiTable(code)}/rules`);
export const getSheet = (code: string) => request<Sheet>(`${uiTable(code)}/sheet`);
export const getStory = (code: string) => request<StoryLine[]>(`${uiTable(code)}/story`);

export const getLookup = <T>(code: string, tokens: string[], name: string) =>
  persistently(() => request<T>(`${uiTable(code)}/lookups/${name}`, tokens));

export const getDeals = (code: string, tokens: string[]) =>
  requestText(`${uiTable(code)}/deals`, tokens);

/** An empty file goes back to shuffling. */
export const sendDeals = (code: string, tokens: string[], file: Blob) =>
  request<DealsRead>(`${uiTable(code)}/deals`, tokens, file);

export const createTable = (game: string, seats: NewSeat[]) =>
  request<{ code: string; host_token: string }>("/api/tables", [], { game, seats });

export const joinTable = (code: string, name: string) =>
  request<{ token: string }>(`${uiTable(code)}/join`, [], { name });

export const takeSeat = (code: string, seat: number, name: string) =>
  request<{ token: string }>(`${table(code)}/seats/${seat}`, [], { name });

export const knockAt = (code: string, seat: number) =>
  request<{ token: string; number: string }>(`${uiTable(code)}/knocks`, [], { seat });

export const getProof = (code: string) => request<Proof | null>(`${uiTable(code)}/fairness`);

export const sendAction = (code: string, tokens: string[], action: Action) =>
  request<Snapshot>(`${uiTable(code)}/actions`, tokens, action);

/** Every attempt carries the same id, so the move is played once however many arrive. */
export function sendMove(
  code: string,
  tokens: string[],
  seat: number | null,
  move: string,
  window: number | null,
) {
  const body = { id: randomId(), move, seat, window };
  return persistently(() => request<Snapshot>(`${table(code)}/moves`, tokens, body));
}

/** Unlike `randomUUID`, `getRandomValues` is there on plain HTTP. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("-");
}
