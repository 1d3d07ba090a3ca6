import { useState } from "preact/hooks";
import { getRules } from "../api/routes";
import type { GameInfo } from "../api/types";
import { DisplayButton } from "../parts/DisplayButton";
import { Icon, IconButton } from "../parts/Icon";
import { Link } from "../parts/router";
import { RulesDialog } from "../rules/RulesDialog";
import { heldSeats, keepsScore, peopleAt } from "../session/seating";
import type { Session } from "../session/useSession";
import { ChatDialog } from "./Chat";
import { offersHints } from "./Hint";
import { Menu } from "./Menu";
import { SheetDialog } from "./SheetDialog";

interface Props {
  session: Session;
  game: GameInfo;
  /** The share of the rules that the coach has solved, while it is at work. */
  solved: number | null;
  /** Is given the place for the buttons that belong to the page below, such as Hint. */
  onSlot: (slot: HTMLElement | null) => void;
  onClaim: () => void;
}

export function TopBar({ session, game, solved, onSlot, onClaim }: Props) {
  const { table } = session;
  const [open, setOpen] = useState<"rules" | "sheet" | "menu" | "chat" | null>(null);
  const close = () => setOpen(null);
  const started = table.status !== "lobby";
  const pad = table.mode === "pad";
  const watching = pad ? !keepsScore(table) : heldSeats(table).length === 0;
  const company = !pad && peopleAt(table).some((seat) => !table.held.includes(seat));
  const slotFilled = pad || (!watching && offersHints(table, game));
  const code = <span class="table-code">{table.code}</span>;
  return (
    <>
      <header class="top-bar wood" data-crowded={started && (company || pad)}>
        <Link to="/" class="button quiet icon" label="Home">
          <Icon name="home" />
        </Link>
        <div class="top-bar-title" data-squeezed={slotFilled} data-solving={solved !== null}>
          <h1 class="clipped">{table.title}</h1>
          <p class="clipped muted">
            {started && watching ? (
              <>
                <span class="top-bar-watched">{code} · </span>Watching
              </>
            ) : (
              code
            )}
          </p>
          {solved !== null && (
            <p class="top-bar-solving clipped muted" style={{ "--part": solved }}>
              Solving {Math.floor(solved * 100)}%
            </p>
          )}
        </div>
        <div ref={onSlot} class="top-bar-slot" />
        {!started && <DisplayButton />}
        <button type="button" class="button quiet" onClick={() => setOpen("rules")}>
          Rules
        </button>
        {company && <IconButton name="chat" label="Chat" onPress={() => setOpen("chat")} />}
        {started && (
          <>
            <button type="button" class="button quiet" onClick={() => setOpen("sheet")}>
              Sheet
            </button>
            <IconButton name="menu" label="Menu" onPress={() => setOpen("menu")} />
          </>
        )}
      </header>
      {open === "rules" && (
        <RulesDialog game={game} load={() => getRules(table.code)} onClose={close} />
      )}
      {open === "sheet" && <SheetDialog table={table} onClose={close} />}
      {open === "chat" && <ChatDialog session={session} onClose={close} />}
      {open === "menu" && (
        <Menu
          session={session}
          game={game}
          onClaim={onClaim}
          onRules={() => setOpen("rules")}
          onClose={close}
        />
      )}
    </>
  );
}
