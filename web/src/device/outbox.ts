/** A pad's entries that the server has not yet taken. They are stored before they are sent. */

import { Refusal } from "../api/http";
import { randomId } from "../api/random";
import { keys, read, write } from "./storage";

/** How long the scorekeeper is kept waiting for an answer before the entry counts as queued. */
const PATIENCE_MS = 2000;

export const RETRY_MS = 2000;

export interface Waiting {
  /** The same on every attempt, so that the entry counts once. */
  id: string;
  move: string;
  /** Why the server would not take it. */
  refused?: string | undefined;
  /** Whether that was because the pad no longer exists. */
  gone?: boolean;
}

const PREFIX = "gamenight.outbox.";
const keyOf = (code: string) => PREFIX + code;

export function waitingAt(code: string): Waiting[] {
  try {
    const kept = JSON.parse(read(keyOf(code)) ?? "[]");
    return Array.isArray(kept) ? kept : [];
  } catch {
    return [];
  }
}

let onScreen: string | null = null;

/** A pad that is on screen sends and shows its own entries. */
export function notePadOnScreen(code: string | null): void {
  onScreen = code;
  dispatchEvent(new Event("outbox"));
}

/** The codes of the other pads that have entries waiting. */
export function padsWaiting(): string[] {
  return keys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .filter((code) => code !== onScreen && waitingAt(code).length > 0);
}

/** Sends entries one at a time and in order. A refused one holds back those after it. */
export class Outbox {
  private sending = false;
  /** The entry whose answer the scorekeeper is waiting for. */
  private awaited: string | null = null;

  constructor(
    private readonly code: string,
    private readonly send: (entry: Waiting) => Promise<unknown>,
    private readonly onChange: () => void,
  ) {}

  /** What to show as waiting. */
  get waiting(): Waiting[] {
    return waitingAt(this.code).filter(({ id }) => id !== this.awaited);
  }

  /** Gives the reason if the entry is refused on the spot, and then does not keep it. */
  async enter(move: string, online: boolean): Promise<string | undefined> {
    const id = randomId();
    const atOnce = online && waitingAt(this.code).length === 0;
    if (atOnce) this.awaited = id;
    this.change((all) => [...all, { id, move }]);
    if (!atOnce) return undefined;
    await Promise.race([this.sendAll(), new Promise((resume) => setTimeout(resume, PATIENCE_MS))]);
    this.awaited = null;
    const reason = waitingAt(this.code).find((each) => each.id === id)?.refused;
    if (reason) this.discard(id);
    else this.onChange();
    return reason;
  }

  /** Sends a refused entry again, changed or not. */
  resend(id: string, move: string): Promise<void> {
    this.amend({ id, move });
    return this.sendAll();
  }

  discard(id: string): void {
    this.change((all) => all.filter((each) => each.id !== id));
  }

  async sendAll(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    for (let [next] = waitingAt(this.code); next && !next.refused; [next] = waitingAt(this.code)) {
      try {
        await this.send(next);
        this.discard(next.id);
      } catch (error) {
        if (error instanceof Refusal) {
          this.amend({ ...next, refused: error.message, gone: error.status === 404 });
        }
        break;
      }
    }
    this.sending = false;
    // Another tab may have sent them.
    this.onChange();
  }

  private amend(entry: Waiting): void {
    this.change((all) => all.map((each) => (each.id === entry.id ? entry : each)));
  }

  /** Starts from what is stored, which another tab may have changed. */
  private change(edit: (all: Waiting[]) => Waiting[]): void {
    write(keyOf(this.code), JSON.stringify(edit(waitingAt(this.code))));
    this.onChange();
  }
}
