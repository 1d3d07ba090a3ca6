import { useState } from "preact/hooks";
import { csvAddress, deleteGame, getAbout, recordAddress } from "../api/exports";
import type { About } from "../api/types";
import { tokensFor } from "../device/identity";
import { noteTable } from "../device/memory";
import { Loaded } from "../parts/Loaded";
import { gamePath, nightPath } from "../parts/paths";
import { Link, navigate } from "../parts/router";
import { toast } from "../parts/Toasts";
import { useAttempt } from "../parts/useAttempt";
import { useFetched } from "../parts/useFetched";
import type { Session } from "../session/useSession";

/** The ways to take a game away from the table. */
export function Exports({ session }: { session: Session }) {
  const { code, status, night } = session.table;
  const fetched = useFetched(() => getAbout(code, tokensFor(code)), [code, status]);
  return (
    <Loaded from={fetched}>
      {(about) => (
        <div class="stack">
          <Link to={gamePath(code)} class="button primary">
            Printable sheet
          </Link>
          <Downloads code={code} about={about} />
          {about.may_delete ? (
            <DeleteGame code={code} then={night ? nightPath(night) : "/"} />
          ) : (
            <p class="fine-print">Only the first host or the household can delete a game.</p>
          )}
        </div>
      )}
    </Loaded>
  );
}

export function Downloads({ code, about }: { code: string; about: About }) {
  return (
    <>
      <a class="button" href={csvAddress(code)} download>
        Download the sheet (CSV)
      </a>
      {about.has_record && (
        <a class="button" href={recordAddress(code)} download>
          Download the record
        </a>
      )}
      <p class="fine-print">
        {about.has_record
          ? "The record holds every move. History can import it, here or on another computer."
          : "The record shows everyone's cards, so it waits until the game is over."}
      </p>
    </>
  );
}

/** Asks first. `then` is where to go afterwards. */
export function DeleteGame({ code, then }: { code: string; then: string }) {
  const [asking, setAsking] = useState(false);
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);

  async function remove() {
    await deleteGame(code, tokensFor(code));
    noteTable(code, { over: true });
    navigate(then);
    toast("The game is deleted.", "friendly");
  }

  return (
    <>
      <button
        type="button"
        class="button danger"
        aria-expanded={asking}
        onClick={() => setAsking(!asking)}
      >
        Delete this game
      </button>
      {asking && (
        <div class="stack" role="alert" ref={reveal}>
          <p>Its sheet, its replay and its wins and winnings go for good, for everyone.</p>
          {problem && <p class="bad">{problem}</p>}
          <div class="button-row">
            <button type="button" class="button" onClick={() => setAsking(false)}>
              Keep it
            </button>
            <button type="button" class="button danger" onClick={() => attempt(remove)}>
              Yes, delete it
            </button>
          </div>
        </div>
      )}
    </>
  );
}

function reveal(element: HTMLElement | null) {
  element?.scrollIntoView({ block: "nearest" });
}
