import { createPortal } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../api/live";
import type { GameInfo, Snapshot } from "../api/types";
import { pads } from "../games/padRegistry";
import { clients } from "../games/registry";
import type { PadClient } from "../games/screen";
import { Dialog } from "../parts/Dialog";
import { IconButton } from "../parts/Icon";
import { Invitation } from "../parts/Invitation";
import { PadSeats } from "../parts/SeatAvatar";
import { toast } from "../parts/Toasts";
import { useAttempt } from "../parts/useAttempt";
import { Standings } from "../session/Standings";
import { SpokenStory } from "../session/Story";
import { keepsScore, namesAt } from "../session/seating";
import type { Session } from "../session/useSession";
import { AdjustDialog } from "./Adjust";
import { Entries, mayCorrect } from "./Entries";
import { NextEntry } from "./NextEntry";
import { PaperSheet } from "./PaperSheet";
import { Players } from "./Players";
import { UndoCorrection } from "./UndoCorrection";
import { useOutbox } from "./useOutbox";
import { WaitingEntries } from "./WaitingEntries";
import "./pad.css";

interface Props {
  session: Session;
  game: GameInfo;
  link: Link;
  /** The place in the top bar for the pad's own buttons. */
  slot: HTMLElement | null;
}

/** A score pad: the same for everyone, except that its scorekeeper makes the entries. */
export function Pad(props: Props) {
  const { game, status, seats } = props.session.table;
  const pad = pads[game];
  if (!pad) return <p class="notice">This game has no score pad.</p>;
  if (status === "lobby") return <Opening {...props} />;
  return (
    <PadSeats.Provider value={seats}>
      <OpenPad {...props} pad={pad} />
    </PadSeats.Provider>
  );
}

/** A pad has no seats to wait for, so it starts as soon as its host sees it. */
function Opening({ session, link }: Props) {
  const { host } = session.table;
  // If the host and the scorekeeper both start it, the refusal goes with this notice.
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);
  useEffect(() => {
    if (host && link === "live") attempt(() => session.act({ type: "start", fill: null }));
  }, [host, link]);
  return <p class="notice">{problem || "The scorekeeper is opening the pad."}</p>;
}

/** Says why the form has come or gone. */
function useHandoverNews(table: Snapshot) {
  const keeping = keepsScore(table);
  const before = useRef(keeping);
  useEffect(() => {
    if (keeping !== before.current) {
      toast(keeping ? "You keep the score now." : "Someone else keeps the score now.", "friendly");
    }
    before.current = keeping;
  }, [keeping]);
}

function OpenPad({ session, game, link, slot, pad }: Props & { pad: PadClient<unknown> }) {
  const { table } = session;
  const { view, result, story } = table;
  const keeping = keepsScore(table);
  useHandoverNews(table);
  const names = namesAt(table);
  const outbox = useOutbox(session, link);
  const [open, setOpen] = useState<"entries" | "adjust" | "players" | "invite" | null>(null);
  const close = () => setOpen(null);
  const begun = story.length > 0 || !game.needs_first;
  const presence =
    game.takes_latecomers && keeping && !result?.over ? pad.presence?.(view) : undefined;

  const justCorrected = table.corrected?.seq === table.seq && mayCorrect(table);
  const adjusts = game.takes_adjustments && keeping && !result?.over;
  const adjustButton = adjusts && (
    <button
      type="button"
      class={outbox.waiting.length > 0 ? "button" : "button quiet"}
      onClick={() => setOpen("adjust")}
    >
      Adjust
    </button>
  );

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
            code={table.code}
            onEntries={() => setOpen("entries")}
          >
            {adjustButton}
          </WaitingEntries>
        ) : begun ? (
          <div class="pad-latest">
            {justCorrected ? (
              <UndoCorrection session={session} />
            ) : (
              <p>{story[story.length - 1]?.text ?? "No scores yet."}</p>
            )}
            {adjustButton}
            {story.length > 0 && (
              <button type="button" class="button quiet" onClick={() => setOpen("entries")}>
                {mayCorrect(table) ? "Edit" : "Entries"}
              </button>
            )}
          </div>
        ) : (
          !keeping &&
          !result?.over && <p class="pad-latest">Waiting for the scorekeeper to begin.</p>
        )}
      </div>
      {result?.over ? (
        <Standings
          session={session}
          result={result}
          partners={clients[game.name]?.partnerships !== undefined}
          unit={game.unit}
          lowestWins={table.lowest_wins}
        />
      ) : (
        keeping && (
          <NextEntry
            pad={pad}
            view={view}
            names={names}
            code={table.code}
            begun={begun}
            outbox={outbox}
            covered={open !== null}
          />
        )
      )}
      {open === "entries" && (
        <Entries session={session} pad={pad} adjustable={game.takes_adjustments} onClose={close} />
      )}
      {open === "adjust" && adjusts && (
        <AdjustDialog names={names} outbox={outbox} onClose={close} />
      )}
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
