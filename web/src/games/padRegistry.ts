import { pad as bridge } from "./bridge/pad";
import { pad as farkle } from "./farkle/pad";
import { pad as mayi } from "./mayi/pad";
import { par, qualify } from "./qualify/pad";
import { pad as scorepad } from "./scorepad/pad";
import type { PadClient } from "./screen";

/** Each game's pad, by the name that the server gives the game. */
export const pads = {
  bridge,
  farkle,
  mayi,
  par,
  qualify,
  scorepad,
} as Record<string, PadClient<unknown> | undefined>;
