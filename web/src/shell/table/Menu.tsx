import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { Rules, Snapshot } from "../../api/types";
import { clients } from "../../games/registry";
import { nightFromPath, nightPath } from "../../night/paths";
import { oddsPath } from "../../odds/address";
import { getOffers } from "../../odds/api";
import { Dialog } from "../../parts/Dialog";
import { Loaded } from "../../parts/Loaded";
import { useFetched } from "../../parts/useFetched";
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

function LazyExports({ session }: { session: Session }) {
  const fetched = useFetched(() => import("../../history/Exports"), []);
  return <Loaded from={fetched}>{({ Exports }) => <Exports session={session} />}</Loaded>;
}

/** A feature joins the menu with a line here. */
const ENTRIES: Entry[] = [
  { title: "The story so far", Page: WholeStory },
  {
    title: "Invite someone to watch",
    Page: ({ session }) => <Invitation code={session.table.code} />,
  },
  {
    title: "Table settings",
    Page: SettingsFields,
    offered: (table) => table.host && table.mode === "table",
  },
  {
    title: "Save the deals",
    Page: SaveDeals,
    offered: (table) => table.mode === "table" && !!clients[table.game]?.dealFiles,
  },
  { title: "Export or print", Page: LazyExports },
  {
    title: "End the game early",
    Page: StopGame,
    offered: (table) => table.host && table.status === "playing" && !!clients[table.game]?.stop,
  },
];

interface Props {
  session: Session;
  onRules: () => void;
  onClose: () => void;
}

function Item({ title, onPress }: { title: string; onPress: () => void }) {
  return (
    <li>
      <button type="button" onClick={onPress}>
        {title}
        <Icon name="next" />
      </button>
    </li>
  );
}

export function Menu({ session, onRules, onClose }: Props) {
  const { table } = session;
  const { rules } = table.view as { rules: Rules };
  const hasOdds = useFetched(getOffers, []).value?.some(({ game }) => game === table.game);
  const [chosen, setChosen] = useState<Entry | null>(null);
  const { code, host, night } = session.table;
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
        {table.status === "over" && (
          <Item title="Review the game" onPress={() => navigate(reviewPath(table.code))} />
        )}
        {table.mode === "pad" && <Item title="Rules" onPress={onRules} />}
        {(night || host) && (
          <li>
            <button
              type="button"
              onClick={() => navigate(night ? nightPath(night) : nightFromPath(code))}
            >
              {night ? "Our night" : "Start a night with this game"}
              <Icon name="next" />
            </button>
          </li>
        )}
        {ENTRIES.filter(({ offered }) => offered?.(table) ?? true).map((entry) => (
          <Item key={entry.title} title={entry.title} onPress={() => setChosen(entry)} />
        ))}
        {hasOdds && (
          <Item
            title="The odds at this table"
            onPress={() => navigate(oddsPath(table.game, rules))}
          />
        )}
      </ul>
    </Dialog>
  );
}
