import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Remark } from "../api/types";
import { Dialog } from "../parts/Dialog";
import { isDialogOpen } from "../parts/InFront";
import { toast } from "../parts/Toasts";
import { useAttempt } from "../parts/useAttempt";
import type { Session } from "../session/useSession";

const LONGEST_REMARK = 140;
const SHOWN_MS = 5000;
const REACTIONS = {
  "👍": "Thumbs up",
  "👏": "Applause",
  "😂": "Laugh",
  "😮": "Wow",
  "😩": "Groan",
};

function Said({ remark: { name, text } }: { remark: Remark }) {
  if (name === null) return <em>{text}</em>;
  return (
    <>
      <strong>
        <bdi>{name}</bdi>:
      </strong>{" "}
      <bdi class={Object.keys(REACTIONS).includes(text) ? "reaction" : undefined}>{text}</bdi>
    </>
  );
}

/** The newest two remarks, for a moment each. Taps go through them to the table. */
export function Bubbles({ chat }: { chat: Remark[] }) {
  const newest = chat[chat.length - 1]?.n ?? 0;
  const [faded, setFaded] = useState(newest);
  // A server that has restarted may count from lower down.
  if (newest < faded) setFaded(0);
  useEffect(() => {
    setTimeout(() => setFaded((before) => Math.max(before, newest)), SHOWN_MS);
  }, [newest]);
  // The table's own notes, such as how an undo ended, must not pass unseen behind a dialog.
  const note = chat.filter(({ n, name }) => n > faded && name === null).pop();
  useEffect(() => {
    if (note && isDialogOpen()) toast(note.text, "friendly");
  }, [note?.n]);
  return (
    <div class="bubbles" aria-live="polite">
      <div>
        {chat
          .filter(({ n }) => n > faded)
          .slice(-2)
          .map((remark) => (
            <p key={remark.n} class="bubble paper">
              <Said remark={remark} />
            </p>
          ))}
      </div>
    </div>
  );
}

export function ChatDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const { table } = session;
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [table.chat[table.chat.length - 1]?.n]);

  async function say(words: string) {
    if (await attempt(() => session.act({ type: "say", text: words, seat: null }))) onClose();
  }

  const form = (
    <form
      class="chat-form stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) say(text);
      }}
    >
      <div class="reactions">
        {Object.entries(REACTIONS).map(([face, name]) => (
          <button
            key={face}
            type="button"
            class="button quiet"
            aria-label={name}
            onClick={() => say(face)}
          >
            {face}
          </button>
        ))}
      </div>
      <div class="one-line-form">
        <label class="field">
          Message
          <input
            value={text}
            maxLength={LONGEST_REMARK}
            autocomplete="off"
            enterKeyHint="send"
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary">
          Send
        </button>
      </div>
      {problem && (
        <p class="bad" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
  const member = table.room.may.includes("take_part");
  return (
    <Dialog title="Chat" onClose={onClose} footer={member && form}>
      {table.chat.length === 0 && <p class="muted">Nobody has said anything yet.</p>}
      <ol ref={list} class="whole-story bare-list">
        {table.chat.map((remark) => (
          <li key={remark.n}>
            <Said remark={remark} />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
