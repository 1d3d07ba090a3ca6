import { pad as bridge } from "../games/bridge/pad";
import { pad as farkle } from "../games/farkle/pad";
import { pad as mayi } from "../games/mayi/pad";
import { par, qualify } from "../games/qualify/pad";
import type { PadClient } from "../games/screen";

/** Each game's pad, by the name that the server gives the game. */
export const pads = {
  bridge,
  farkle,
  mayi,
  par,
  qualify,
} as Record<string, PadClient<unknown> | undefined>;
