import { useState } from "preact/hooks";
import type { NightInfo } from "../../api/types";
import { noteNight } from "../../device/memory";
import { Confirm } from "../../parts/Confirm";
import { Dialog } from "../../parts/Dialog";
import { navigate } from "../../parts/router";
import { toast } from "../../parts/Toasts";
import { useAttempt } from "../../parts/useAttempt";
import { act } from "./api";
import { StakesField } from "./StakesField";

export function NightSettings({ night }: { night: NightInfo }) {
  const { code, host, room, ledger } = night;
  const [deleting, setDeleting] = useState(false);
  const { attempt } = useAttempt();
  const empty = ledger.games.every(({ status }) => status === "lobby");
  const mayDelete = empty && room.may.includes("amend");

  async function remove() {
    await act(code, { type: "delete_night" });
    noteNight(code, { over: true });
    navigate("/");
    toast("The night is deleted.", "friendly");
  }

  if (!host && !mayDelete) return null;
  return (
    <div class="panel paper stack">
      {host && (
        <StakesField
          stakes={night.stakes}
          onChoose={(stakes) => attempt(() => act(code, { type: "set_stakes", stakes }))}
        />
      )}
      {mayDelete && (
        <button type="button" class="button danger" onClick={() => setDeleting(true)}>
          Delete this night
        </button>
      )}
      {deleting && (
        <Dialog title="Delete this night?" onClose={() => setDeleting(false)}>
          <Confirm
            yes="Yes, delete it"
            no="Keep it"
            onYes={remove}
            onClose={() => setDeleting(false)}
          >
            <p>
              Nothing has been played. Its link will stop working, for anyone who has joined too.
            </p>
          </Confirm>
        </Dialog>
      )}
    </div>
  );
}
