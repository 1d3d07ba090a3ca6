/** What a table's page adds to the sounds of its dice, cards and chips, and when it is quiet. */

import { useLayoutEffect } from "preact/hooks";
import type { Link } from "../api/live";
import type { GameInfo, Snapshot } from "../api/types";
import { type SoundName, sound } from "../device/sound";
import { useSounds } from "../parts/useSounds";
import { isOurTurn } from "../session/seating";
import { useChime } from "./turnSignal";
import { useRewinds } from "./useRewinds";

const NOTHING_YET = { story: [], chat: [] };

export function useTableSounds(
  table: Snapshot | undefined,
  game: GameInfo | undefined,
  link: Link,
): void {
  useChime(table && table.mode === "table" && isOurTurn(table));

  // A pad draws no dice or cards, so each entry sounds for them. The last gets the flourish.
  const told = table?.story[table.story.length - 1]?.n;
  useLayoutEffect(() => {
    if (table?.mode === "pad" && table.status !== "over" && game) sound(soundOf(game));
  }, [told]);

  // An undo shows an old roll again, and a phone that wakes up shows what it has missed.
  const rewinds = useRewinds(table ?? NOTHING_YET);
  useSounds(table ? !table.room.stage_sounds : false, `${link} ${rewinds}`);
}

function soundOf({ unit, hides_cards }: GameInfo): SoundName {
  if (hides_cards) return "snap";
  return unit === "cents" ? "clink" : "rattle";
}
