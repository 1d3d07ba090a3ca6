/** A table's WebSocket, kept alive through locked phones, bad Wi-Fi and server restarts. */

import { Refusal } from "./http";
import { getTable } from "./routes";
import type { Snapshot } from "./types";

export type Link = "connecting" | "live" | "lost" | "no-such-table";

interface Listener {
  onSnapshot: (snapshot: Snapshot) => void;
  onLink: (link: Link) => void;
  /** Why a server that is running will not keep the line open, or "" if that is not the trouble. */
  onRefused: (reason: string) => void;
}

const NO_SUCH_TABLE = 4404;
const TOO_FAST = 4429;
const TOO_MANY = 429;
const FAILURES_BEFORE_ASKING = 3;
const NO_LINE = "No live connection is free. Close Game Night in other tabs, or wait a moment.";
const QUIET_MS = 10_000;
const ANSWER_MS = 4000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 5000;

/** Follows a table until the returned function is called. */
export function follow(code: string, tokens: string[], listener: Listener): () => void {
  const address = `${location.origin.replace(/^http/, "ws")}/api/tables/${code}/live`;
  const protocols = ["gamenight", ...tokens.map((token) => `token.${token}`)];
  let socket: WebSocket | null = null;
  let timer: number | undefined;
  let failures = 0;

  /** Only one thing is ever awaited: an answer, a quiet spell or the next try. */
  function after(ms: number, then: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(then, ms);
  }

  function connect() {
    socket = new WebSocket(address, protocols);
    socket.onmessage = ({ data }) => {
      failures = 0;
      after(QUIET_MS, ping);
      if (data !== "pong") listener.onSnapshot(JSON.parse(data));
      listener.onLink("live");
      listener.onRefused("");
    };
    socket.onclose = (event) => {
      if (event.code === NO_SUCH_TABLE) {
        stop();
        return listener.onLink("no-such-table");
      }
      retry();
      if (event.code === TOO_FAST) listener.onRefused(event.reason);
      else if (failures >= FAILURES_BEFORE_ASKING) askWhy();
    };
    after(ANSWER_MS * 2, retry);
  }

  /** A browser hides the answer that refused a socket, so a plain request has to find the cause. */
  async function askWhy() {
    const reason = await getTable(code, tokens).then(
      () => NO_LINE,
      (error) => (error instanceof Refusal && error.status === TOO_MANY ? error.message : ""),
    );
    if (failures > 0) listener.onRefused(reason);
  }

  /** A dead socket can look open for minutes, so silence is the only sure sign. */
  function ping() {
    socket?.send("ping");
    after(ANSWER_MS, retry);
  }

  function retry() {
    hangUp();
    listener.onLink("lost");
    const wait = Math.min(FIRST_RETRY_MS * 2 ** failures++, SLOWEST_RETRY_MS);
    after(wait * (0.75 + Math.random() / 2), connect);
  }

  function wake() {
    if (document.hidden) return;
    if (socket?.readyState === WebSocket.OPEN) return ping();
    hangUp();
    connect();
  }

  function hangUp() {
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function stop() {
    clearTimeout(timer);
    hangUp();
    document.removeEventListener("visibilitychange", wake);
    window.removeEventListener("online", wake);
  }

  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  connect();
  return stop;
}
