/** When the winner is shown. */

import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { sound } from "../device/sound";
import { isDialogOpen } from "../parts/InFront";

/** Long enough for the last dice to land and be read. */
const BEAT_MS = 2000;
const LOOK_MS = 100;

/** False where a page was opened, or came back to life, on a game that was already over. */
export const SawPlay = createContext(true);

/**
 * Turns true, with a flourish if someone `won`, after a `beat` in which the last move is seen. It
 * also waits for any dialog, such as the last hand's result, to be closed.
 */
export function useReveal({ won, beat }: { won: boolean; beat: boolean }): boolean {
  const news = useContext(SawPlay);
  const [revealed, setRevealed] = useState(!news || !beat);
  useEffect(() => {
    if (!news) return;
    let timer: ReturnType<typeof setTimeout>;
    function reveal() {
      if (isDialogOpen()) {
        timer = setTimeout(reveal, LOOK_MS);
        return;
      }
      setRevealed(true);
      if (won) sound("flourish");
    }
    timer = setTimeout(reveal, beat ? BEAT_MS : 0);
    return () => clearTimeout(timer);
  }, []);
  return revealed;
}
