import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { Snapshot } from "../../api/types";
import { clients } from "../../games/registry";
import { Dialog } from "../../parts/Dialog";
import { Icon } from "../Icon";
import { Invitation } from "../lobby/Invitation";
import { navigate, reviewPath } from "../router";
import { SaveDeals } from "./SaveDeals";
import { SettingsFields } from "./SettingsFields";
import { StopGame } from "./StopGame";
import { WholeStory } from "./Story";
import type { Session } from "./useSession";

interface Entry {
  title: string;
  Page: ComponentType<{ session: Session; onClose: () => void }>;
  /** Always offered, if left out. */
  offered?: (table: Snapshot) => boolean;
}

/** A feature joins the menu with a line here. */
const ENTRIES: Entry[] = [
  { title: "The story so far", Page: WholeStory },
  {
    title: "Invite someone to watch",
    Page: ({ session }) => <Invitation code={session.table.code} />,
  },
  { title: "Table settings", Page: SettingsFields, offered: (table) => table.host },
  {
    title: "Save the deals",
    Page: SaveDeals,
    offered: (table) => clients[table.game]?.dealFiles ?? false,
  },
  {
    title: "End the game early",
    Page: StopGame,
    offered: (table) => table.host && table.status === "playing" && !!clients[table.game]?.stop,
  },
];

export function Menu({ session, onClose }: { session: Session; onClose: () => void }) {
  const [chosen, setChosen] = useState<Entry | null>(null);
  if (chosen) {
    return (
      <Dialog key={chosen.title} title={chosen.title} onClose={onClose}>
        <chosen.Page session={session} onClose={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog title="Menu" onClose={onClose}>
      <ul class="table-menu bare-list">
        {session.table.status === "over" && (
          <li>
            <button type="button" onClick={() => navigate(reviewPath(session.table.code))}>
              Review the game
              <Icon name="next" />
            </button>
          </li>
        )}
        {ENTRIES.filter(({ offered }) => offered?.(session.table) ?? true).map((entry) => (
          <li key={entry.title}>
            <button type="button" onClick={() => setChosen(entry)}>
              {entry.title}
              <Icon name="next" />
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
