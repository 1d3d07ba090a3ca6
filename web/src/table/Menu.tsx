import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import { getOffers } from "../api/odds";
import type { GameInfo, Rules, Snapshot } from "../api/types";
import { Avatar } from "../parts/Avatar";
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
import { PickLookAtTable } from "../session/PickLook";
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
import "./menu.css";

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

/** A feature joins the menu with a line in one of these two. */
const ABOUT_THE_GAME: Entry[] = [
  { title: "The story so far", Page: WholeStory },
  { title: "Who is here", Page: WhoIsHere, offered: hasDevices },
  { title: "Fair play", Page: FairPlay, offered: (table) => table.mode === "table" },
];

const FOR_THE_TABLE: Entry[] = [
  {
    title: "Invite someone to watch",
    Page: ({ session }) => <Invitation code={session.table.code} />,
  },
  {
    title: "Who keeps the score",
    Page: Keeper,
    offered: ({ host, mode, status, room }) =>
      host && mode === "pad" && status === "playing" && room.is_night,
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

const DISPLAY: Entry = { title: "Display", Page: () => <DisplaySettings /> };

interface Props {
  session: Session;
  game: GameInfo;
  onRules: () => void;
  onClaim: () => void;
  onClose: () => void;
}

function MenuGroup({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div>
      <h3>{title}</h3>
      <ul class="table-menu bare-list">{children}</ul>
    </div>
  );
}

function Item(props: { title: string; onPress: () => void; children?: ComponentChildren }) {
  const { title, onPress, children } = props;
  return (
    <li>
      <button type="button" onClick={onPress}>
        {title}
        {children}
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
  const [picking, setPicking] = useState(false);
  const own = table.seats.find(({ person }) => person && table.room.you.includes(person));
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
  const items = (entries: Entry[]) =>
    entries.filter(({ offered }) => offered?.(table, game) ?? true).map(item);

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
  if (picking) return <PickLookAtTable session={session} onClose={onClose} />;
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div class="menu-groups">
        <MenuGroup title="This game">
          {table.status === "over" && !table.abandoned && (
            <Item title="Review the game" onPress={() => navigate(reviewPath(table.code))} />
          )}
          {undos.map(item)}
          <Item title="Rules" onPress={onRules} />
          {items(ABOUT_THE_GAME)}
          {hasOdds && (
            <Item
              title="The odds at this table"
              onPress={() => navigate(oddsPath(table.game, rules))}
            />
          )}
        </MenuGroup>
        <MenuGroup title="On this device">
          {table.room.you.length === 0 && <Item title={I_WAS_HERE} onPress={claim} />}
          {(own || (host && table.mode === "pad")) && (
            <Item title="Pick an avatar" onPress={() => setPicking(true)}>
              {own && <Avatar seat={0} name={own.name ?? ""} bot={false} look={own.look} />}
            </Item>
          )}
          <li class="menu-switch">
            <NewSwitch session={session} />
          </li>
          <li class="menu-switch">
            <SoundSwitch />
          </li>
          {item(DISPLAY)}
          {table.room.you.length > 0 && hasDevices(table) && (
            <Item title="Move someone to this device" onPress={claim} />
          )}
        </MenuGroup>
        <MenuGroup title="The table">
          {(night || host) && (
            <Item
              title={night ? "Our night" : "Start a night with this game"}
              onPress={() => navigate(night ? nightPath(night) : nightFromPath(code))}
            />
          )}
          {items(FOR_THE_TABLE)}
        </MenuGroup>
      </div>
    </Dialog>
  );
}
