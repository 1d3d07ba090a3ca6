import { useRef } from "preact/hooks";
import type { Snapshot } from "../api/types";

/** Rises whenever the game goes backwards. As a key, it clears what a screen was holding. */
export function useRewinds({ story, chat }: Pick<Snapshot, "story" | "chat">): number {
  const line = story[story.length - 1]?.n ?? -1;
  // A move that told nothing leaves the story as long as it was.
  const note = Math.max(0, ...chat.filter(({ rewound }) => rewound).map(({ n }) => n));
  const seen = useRef({ line, note, rewinds: 0 }).current;
  if (line < seen.line || note > seen.note) seen.rewinds++;
  Object.assign(seen, { line, note });
  return seen.rewinds;
}
