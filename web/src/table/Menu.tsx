import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { getOffers } from "../api/odds";
import type { GameInfo, Rules, Snapshot } from "../api/types";
import { Dialog } from "../parts/Dialog";
import { DisplaySettings } from "../parts/DisplaySettings";
import { Icon } from "../parts/Icon";
import { Invitation } from "../parts/Invitation";
import { Loaded } from "../parts/Loaded";
import { nightFromPath, nightPath, oddsPath, reviewPath } from "../parts/paths";
import { navigate } from "../parts/router";
import { SoundSwitch } from "../parts/SoundSwitch";
import { useFetched } from "../parts/useFetched";
import { I_WAS_HERE } from "../session/ClaimDialog";
import { nightOf } from "../session/goOn";
import { NewSwitch } from "../session/NewSwitch";
import { SettingsFields } from "../session/SettingsFields";
import { WholeStory } from "../session/Story";
import { heldSeats, namesAt, peopleAt } from "../session/seating";
import type { Session } from "../session/useSession";
import { FairPlay } from "./FairPlay";
import { Keeper } from "./Keeper";
import { SaveDeals } from "./SaveDeals";
import { AbandonGame, StopGame } from "./StopGame";
import { AskUndo } from "./Undo";
import { WhoIsHere } from "./WhoIsHere";

interface Entry {
  title: string;
  Page: ComponentType<{ session: Session; onClose: () => void }>;
  /** Always offered, if left out. */
  offered?: (table: Snapshot, game: GameInfo) => boolean;
}

function LazyExports({ session }: { session: Session }) {
  const fetched = useFetched(() => import("./Exports"), []);
  return <Loaded from={fetched}>{({ Exports }) => <Exports session={session} />}</Loaded>;
}

/** On a pad, only a night's people have seats of their own. */
const hasDevices = (table: Snapshot) =>
  (table.mode === "table" || table.night !== null) &&
  peopleAt(table).some((seat) => !table.held.includes(seat));

/** A feature joins the menu with a line here. */
const ENTRIES: Entry[] = [
  { title: "The story so far", Page: WholeStory },
  { title: "Who is here", Page: WhoIsHere, offered: hasDevices },
  {
    title: "Who keeps the score",
    Page: Keeper,
    offered: ({ host, mode, status, room }) =>
      host && mode === "pad" && status === "playing" && room.is_night,
  },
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
    offered: (table, game) => table.mode === "table" && game.deal_files,
  },
  { title: "Display", Page: () => <DisplaySettings /> },
  { title: "Export or print", Page: LazyExports },
  {
    title: "End the game early",
    Page: StopGame,
    offered: (table, game) => table.host && table.status === "playing" && game.can_stop,
  },
  {
    title: "Abandon the game",
    Page: AbandonGame,
    offered: (table) => table.host && table.status === "playing",
  },
];

interface Props {
  session: Session;
  game: GameInfo;
  onRules: () => void;
  onClaim: () => void;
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

export function Menu({ session, game, onRules, onClaim, onClose }: Props) {
  const { table } = session;
  const { rules } = table.view as { rules: Rules };
  const hasOdds = useFetched(getOffers, []).value?.some(({ game }) => game === table.game);
  const [chosen, setChosen] = useState<Entry | null>(null);
  const { code, host } = table;
  const night = nightOf(table);
  const mayUndo = table.mode === "table" && table.status === "playing" && !table.undo;
  const undos = (mayUndo ? heldSeats(table) : []).map(
    (seat, _, all): Entry => ({
      title: `Undo ${all.length > 1 ? `${namesAt(table)[seat]}'s` : "my"} last move`,
      Page: (props) => <AskUndo {...props} seat={seat} />,
    }),
  );
  const item = (entry: Entry) => (
    <Item key={entry.title} title={entry.title} onPress={() => setChosen(entry)} />
  );

  function claim() {
    onClose();
    onClaim();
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
        {table.status === "over" && !table.abandoned && (
          <Item title="Review the game" onPress={() => navigate(reviewPath(table.code))} />
        )}
        {undos.map(item)}
        {table.room.you.length === 0 && <Item title={I_WAS_HERE} onPress={claim} />}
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
        {ENTRIES.filter(({ offered }) => offered?.(table, game) ?? true).map(item)}
        {table.room.you.length > 0 && hasDevices(table) && (
          <Item title="Move someone to this device" onPress={claim} />
        )}
        {hasOdds && (
          <Item
            title="The odds at this table"
            onPress={() => navigate(oddsPath(table.game, rules))}
          />
        )}
        <li>
          <NewSwitch session={session} />
          <SoundSwitch />
        </li>
      </ul>
    </Dialog>
  );
}
