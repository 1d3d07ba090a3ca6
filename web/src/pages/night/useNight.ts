import { useRef, useState } from "preact/hooks";
import { nightFeed } from "../../api/routes";
import type { NightInfo } from "../../api/types";
import { noteNight, noteTable } from "../../device/memory";
import { tablePath } from "../../parts/paths";
import { navigate } from "../../parts/router";
import { toast } from "../../parts/Toasts";
import { useLive } from "../../session/useLive";
import { everyone } from "./night";

export function enter(night: NightInfo, table: string): void {
  noteTable(table, { night: night.code });
  navigate(tablePath(table));
}

/** A host may have more games to start, so does not go after someone who only borrows the device. */
function follows(night: NightInfo, next: string): boolean {
  if (!night.host) return true;
  const keeps = (id: string) => night.keepers[next] === id;
  return everyone(night).some(
    ({ id, you, has_device, table }) => you && has_device && (table === next || keeps(id)),
  );
}

/** The night as it is pushed. This device goes to a table when its people are given one. */
export function useNight(code: string) {
  const [night, setNight] = useState<NightInfo | null>(null);
  const last = useRef(night);

  function hear(now: NightInfo) {
    const before = last.current;
    last.current = now;
    if (now.room.you.length > 0) noteNight(code, { visited: Date.now() });
    const note = now.notes[now.notes.length - 1];
    if (before && note && !before.notes.some(({ n }) => n === note.n)) toast(note.text, "friendly");
    if (before && now.room.ended && !before.room.ended) window.scrollTo(0, 0);
    if (before && now.next && now.next !== before.next && follows(now, now.next)) {
      enter(now, now.next);
    } else {
      setNight(now);
    }
  }

  return { night, ...useLive(code, nightFeed(code), hear) };
}
