import { useState } from "preact/hooks";
import { noteNight } from "../device/memory";
import { Confirm } from "./Confirm";
import { Dialog } from "./Dialog";
import { toast } from "./Toasts";

interface Props {
  code: string;
  /** Asks the server to delete it, with whichever token this page holds. */
  send: () => Promise<unknown>;
  onDeleted: () => void;
}

/** The button that deletes a night at which nothing was played, after asking. */
export function DeleteNight({ code, send, onDeleted }: Props) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);

  async function remove() {
    await send();
    noteNight(code, { over: true });
    onDeleted();
    toast("The night is deleted.", "friendly");
  }

  return (
    <>
      <button type="button" class="button danger" onClick={() => setAsking(true)}>
        Delete this night
      </button>
      {asking && (
        <Dialog title="Delete this night?" onClose={close}>
          <Confirm yes="Yes, delete it" no="Keep it" onYes={remove} onClose={close}>
            <p>
              Nothing has been played. Its link will stop working, for anyone who has joined too.
            </p>
          </Confirm>
        </Dialog>
      )}
    </>
  );
}
