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
import { DisplaySettings } from "../display/DisplaySettings";
import { Icon } from "../Icon";
import { Invitation } from "../lobby/Invitation";
import { navigate, reviewPath } from "../router";
import { heldSeats, namesAt, peopleAt } from "../seating";
import { useAttempt } from "../useAttempt";
import { FairPlay } from "./FairPlay";
import { ClaimSeat, MY_SEAT } from "./Knocks";
import { SaveDeals } from "./SaveDeals";
import { SettingsFields } from "./SettingsFields";
import { StopGame } from "./StopGame";
import { WholeStory } from "./Story";
import { isMuted, setMuted } from "./turnSignal";
import type { Session } from "./useSession";
import { WhoIsHere } from "./WhoIsHere";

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

/** On a pad, only a night's people have seats of their own. */
const hasDevices = (table: Snapshot) =>
  (table.mode === "table" || table.night !== null) &&
  peopleAt(table).some((seat) => !table.held.includes(seat));

/** A feature joins the menu with a line here. */
const ENTRIES: Entry[] = [
  {
    title: MY_SEAT,
    Page: ClaimSeat,
    offered: (table) =>
      heldSeats(table).length === 0 &&
      peopleAt(table).length > 0 &&
      (table.mode === "table" || !table.host),
  },
  { title: "The story so far", Page: WholeStory },
  { title: "Who is here", Page: WhoIsHere, offered: hasDevices },
  { title: "Fair play", Page: FairPlay, offered: (table) => table.mode === "table" },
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
  { title: "Display", Page: () => <DisplaySettings /> },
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

function SoundSwitch() {
  return (
    <li>
      <label class="switch-field">
        <input
          type="checkbox"
          defaultChecked={!isMuted()}
          onChange={({ currentTarget }) => setMuted(!currentTarget.checked)}
        />
        Sound on my turn
      </label>
    </li>
  );
}

export function Menu({ session, onRules, onClose }: Props) {
  const { table } = session;
  const { rules } = table.view as { rules: Rules };
  const hasOdds = useFetched(getOffers, []).value?.some(({ game }) => game === table.game);
  const [chosen, setChosen] = useState<Entry | null>(null);
  const { code, host, night } = session.table;
  const { attempt } = useAttempt();
  const undoers = table.mode === "table" && table.status === "playing" ? heldSeats(table) : [];

  function undo(seat: number) {
    onClose();
    attempt(() => session.act({ type: "ask_undo", seat }));
  }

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
        {undoers.map((seat) => (
          <Item
            key={seat}
            title={`Undo ${undoers.length > 1 ? `${namesAt(table)[seat]}'s` : "my"} last move`}
            onPress={() => undo(seat)}
          />
        ))}
        <Item title="Rules" onPress={onRules} />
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
        {table.mode === "table" && <SoundSwitch />}
      </ul>
    </Dialog>
  );
}
