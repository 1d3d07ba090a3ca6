/** Where a learner came from. The device goes on following it, so that no real game is missed. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { nightFeed } from "../../api/routes";
import type { GameInfo, NightInfo, Rules, Stakes } from "../../api/types";
import { noteTable, rememberedName } from "../../device/memory";
import { nightPath, tablePath } from "../../parts/paths";
import { navigate } from "../../parts/router";
import { toast } from "../../parts/Toasts";
import { nightOf } from "../../session/goOn";
import { isOurTurn } from "../../session/seating";
import { useLive } from "../../session/useLive";
import { useSession } from "../../session/useSession";
import { useChime } from "../../table/turnSignal";

export interface Origin {
  /** Null for someone whom nobody is waiting for. */
  back: { path: string; label: string } | null;
  name: string;
  stakes: Stakes;
  /** The house rules of the learner's table. */
  rules: Rules | null;
  /** Whether a game under way is waiting for the learner. */
  awaited: boolean;
}

export const fromHome = (): Origin => ({
  back: null,
  name: rememberedName(),
  stakes: "cents",
  rules: null,
  awaited: false,
});

interface Props {
  code: string;
  children: (origin: Origin) => ComponentChildren;
}

function callAway(table: string, night: string | undefined): void {
  if (night) noteTable(table, { night });
  navigate(tablePath(table));
  toast("Your real game is starting. Good luck!", "friendly");
}

export function FromTable({ code, game, children }: Props & { game: GameInfo }) {
  const { session, link } = useSession(code);
  const table = session?.table;
  const last = useRef(table);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = table;
    if (!table || !before) return;
    if (table.next && table.next !== before.next) callAway(table.next, nightOf(table));
    else if (before.status === "lobby" && table.status === "playing") callAway(code, undefined);
  }, [table]);
  const awaited = table?.mode === "table" && isOurTurn(table);
  useChime(awaited);

  if (link === "gone") {
    // A table that is cleared away leaves its people at their night.
    const night = table && nightOf(table);
    return night ? <FromNight code={night}>{children}</FromNight> : children(fromHome());
  }
  if (!table) return <div class="page felt" />;
  const rules = table.rules ?? (table.view as { rules?: Rules } | null)?.rules ?? null;
  return children({
    back: { path: tablePath(code), label: "Back to your table" },
    name: table.seats[table.seat ?? -1]?.name ?? rememberedName(),
    stakes: table.room.stakes,
    rules: table.game === game.name ? rules : null,
    awaited,
  });
}

export function FromNight({ code, children }: Props) {
  const [night, setNight] = useState<NightInfo | null>(null);
  const { link } = useLive<NightInfo>(code, nightFeed(code), (now) => {
    if (night && now.next && now.next !== night.next) callAway(now.next, code);
    else setNight(now);
  });
  if (link === "gone") return children(fromHome());
  if (!night) return <div class="page felt" />;
  return children({
    ...fromHome(),
    back: { path: nightPath(code), label: "Back to our night" },
    name: night.people.find(({ id }) => id === night.room.you[0])?.name ?? rememberedName(),
    stakes: night.stakes,
  });
}
