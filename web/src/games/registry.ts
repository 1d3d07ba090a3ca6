import type { GameClient } from "./screen";

/** Each game's screen, by the name that the server gives it. */
export const clients: Record<string, GameClient<unknown> | undefined> = {};
