import { bridge } from "./bridge";
import { farkle } from "./farkle";
import { mayi } from "./mayi";
import { par, qualify } from "./qualify";
import type { GameClient } from "./screen";

/** Each game's client, by the name that the server gives it, and with that its own kind of view. */
export const clients = { bridge, farkle, mayi, par, qualify } as Record<
  string,
  GameClient<unknown> | undefined
>;
