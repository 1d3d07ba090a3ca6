import { createPortal } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Link } from "../api/live";
import type { GameClient, PadClient } from "../games/screen";
import { Dialog } from "../parts/Dialog";
import { IconButton } from "../shell/Icon";
import { Invitation } from "../shell/lobby/Invitation";
import { namesAt } from "../shell/seating";
import { Standings } from "../shell/table/Standings";
import { SpokenStory } from "../shell/table/Story";
import type { Session } from "../shell/table/useSession";
import { useAttempt } from "../shell/useAttempt";
import { Entries } from "./Entries";
import { NextEntry } from "./NextEntry";
import { PaperSheet } from "./PaperSheet";
import { Players } from "./Players";
import { pads } from "./registry";
import { useOutbox } from "./useOutbox";
import { WaitingEntries } from "./WaitingEntries";
import "./pad.css";

interface Props {
  session: Session;
  client: GameClient<unknown>;
  link: Link;
  /** The place in the top bar for the pad's own buttons. */
  slot: HTMLElement | null;
}

/** A score pad: the same for everyone, except that the host makes the entries. */
export function Pad(props: Props) {
  const { game, status } = props.session.table;
  const pad = pads[game];
  if (!pad) return <p class="notice">This game has no score pad.</p>;
  return status === "lobby" ? <Opening {...props} /> : <OpenPad {...props} pad={pad} />;
}

/** A pad has no seats to wait for, so it starts as soon as its host sees it. */
function Opening({ session, link }: Props) {
  const { host } = session.table;
  const { attempt } = useAttempt();
  useEffect(() => {
    if (host && link === "live") attempt(() => session.act({ type: "start", fill: null }));
  }, [host, link]);
  return <p class="notice">The scorekeeper is opening the pad.</p>;
}

function OpenPad({ session, client, link, slot, pad }: Props & { pad: PadClient<unknown> }) {
  const { table } = session;
  const { view, host, result, story } = table;
  const names = namesAt(table);
  const outbox = useOutbox(session, link);
  const [open, setOpen] = useState<"entries" | "players" | "invite" | null>(null);
  const close = () => setOpen(null);
  const begun = story.length > 0;
  const presence = host && !result?.over ? pad.presence?.(view) : undefined;

  const topButtons = (
    <>
      {presence && begun && (
        <IconButton name="people" label="Players" onPress={() => setOpen("players")} />
      )}
      <IconButton name="qr" label="Show the QR code" onPress={() => setOpen("invite")} />
    </>
  );

  return (
    <div class="pad">
      {slot && createPortal(topButtons, slot)}
      <div class="pad-page">
        <div class="pad-board">
          {begun && <pad.Board view={view} names={names} />}
          {!(begun && pad.ownSheet) && <PaperSheet table={table} />}
        </div>
        {outbox.waiting.length > 0 ? (
          <WaitingEntries
            outbox={outbox}
            pad={pad}
            view={view}
            names={names}
            onEntries={() => setOpen("entries")}
          />
        ) : begun ? (
          <div class="pad-latest">
            <p>{story[story.length - 1]?.text}</p>
            <button type="button" class="button quiet" onClick={() => setOpen("entries")}>
              {host ? "Edit" : "Entries"}
            </button>
          </div>
        ) : (
          !host && <p class="pad-latest">Waiting for the scorekeeper to begin.</p>
        )}
      </div>
      {result?.over ? (
        <Standings
          session={session}
          result={result}
          partners={client.partnerships !== undefined}
          unit={client.unit}
          lowestWins={client.lowestWins ?? false}
        />
      ) : (
        host && (
          <NextEntry
            pad={pad}
            view={view}
            names={names}
            begun={begun}
            outbox={outbox}
            covered={open !== null}
          />
        )
      )}
      {open === "entries" && <Entries session={session} pad={pad} onClose={close} />}
      {open === "players" && presence && (
        <Players session={session} presence={presence} outbox={outbox} onClose={close} />
      )}
      {open === "invite" && (
        <Dialog title="Follow the score" onClose={close}>
          <Invitation code={table.code} />
        </Dialog>
      )}
      <SpokenStory lines={story} />
    </div>
  );
}
