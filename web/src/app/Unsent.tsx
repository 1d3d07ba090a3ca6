import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { sendMoveOnce } from "../api/routes";
import { tokensFor } from "../device/identity";
import { Outbox, padsWaiting, RETRY_MS, type Waiting } from "../device/outbox";
import { counted } from "../parts/format";
import { tablePath } from "../parts/paths";
import { Link, usePath } from "../parts/router";
import "./unsent.css";

/** Sends and shows the entries that wait for any pad but the one on screen, which has its own way. */
export function Unsent() {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const look = () => redraw({});
    // Another tab may make entries too, and then be closed.
    const news = ["outbox", "storage"];
    for (const each of news) addEventListener(each, look);
    return () => {
      for (const each of news) removeEventListener(each, look);
    };
  }, []);
  const codes = padsWaiting();
  if (codes.length === 0) return null;
  return (
    <aside class="unsent brass" aria-label="Unsent entries" aria-live="polite">
      {codes.map((code) => (
        <UnsentAt key={code} code={code} onChange={() => redraw({})} />
      ))}
    </aside>
  );
}

function UnsentAt({ code, onChange }: { code: string; onChange: () => void }) {
  const send = ({ id, move }: Waiting) => sendMoveOnce(code, tokensFor(code), { id, move });
  const [outbox] = useState(() => new Outbox(code, send, onChange));
  useEffect(() => {
    outbox.sendAll();
    const timer = setInterval(() => outbox.sendAll(), RETRY_MS);
    return () => clearInterval(timer);
  }, []);
  const path = usePath();
  const { waiting } = outbox;
  const { refused, gone } = waiting[0] ?? {};
  const count = counted(waiting.length, "entry", "entries");
  function discard() {
    for (const { id } of waiting) outbox.discard(id);
  }
  return (
    <div>
      <p>
        {gone
          ? `Pad ${code} is gone, with ${count} not sent`
          : `${count} for pad ${code} ${refused ? "not taken" : "waiting for the Wi-Fi"}`}
      </p>
      {gone ? (
        <button type="button" class="button" onClick={discard}>
          Discard
        </button>
      ) : (
        path !== tablePath(code) && (
          <Link to={tablePath(code)} class="button">
            {refused ? "Fix" : "Open"}
          </Link>
        )
      )}
    </div>
  );
}
