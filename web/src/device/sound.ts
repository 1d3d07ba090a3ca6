/** The table's sounds. */

import { read, write } from "./storage";

const MUTED = "gamenight.muted";

export const isMuted = () => read(MUTED) === "yes";
export const setMuted = (muted: boolean) => write(MUTED, muted ? "yes" : "no");
