/** What a person's look comes to on screen. */

import type { Look } from "../api/types";
import { AVATARS, ROBOT, type Shape } from "./avatarArt";

export type ColourName = NonNullable<Look["colour"]>;

/** Each is bright enough to stand out on felt or wood, and to carry dark ink. */
export const COLOURS: Record<ColourName, string> = {
  red: "#ff6459",
  orange: "#ffa13d",
  yellow: "#ffe04a",
  lime: "#b5e550",
  green: "#35c47c",
  aqua: "#62e3e6",
  blue: "#559dff",
  purple: "#b48bff",
  pink: "#ff97cf",
  silver: "#d3d7df",
};

/** Steps through the colours by three, which keeps neighbours far apart. */
const STEP = 3;

/** A CSS colour. The seat decides only for someone who has no look, such as a name just typed. */
export function colourOf(look: Look | null | undefined, seat: number): string {
  const all = Object.values(COLOURS);
  return (look?.colour && COLOURS[look.colour]) || all[(seat * STEP) % all.length] || COLOURS.red;
}

/** Whom an avatar stands for. */
export interface Sitter {
  seat: number;
  name: string;
  bot: boolean;
  look?: Look | null | undefined;
}

/** Undefined for someone who goes by their initial. */
export function shapesOf({ bot, look }: Sitter): Shape[] | undefined {
  if (bot) return ROBOT;
  return look?.avatar ? AVATARS[look.avatar] : undefined;
}

export const initialOf = (name: string) => [...name][0]?.toUpperCase() ?? "";
