/** Telling someone who has looked away that the table waits for them. */

import { useEffect, useRef } from "preact/hooks";
import { sound } from "../device/sound";

/** `ourTurn` is undefined until the table is known. Whoever has just opened it is looking. */
export function useChime(ourTurn: boolean | undefined): void {
  const before = useRef(ourTurn);
  useEffect(() => {
    if (ourTurn && before.current === false) sound("chime");
    before.current = ourTurn;
  }, [ourTurn]);
}
