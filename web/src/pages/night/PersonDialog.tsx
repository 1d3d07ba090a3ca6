import { useState } from "preact/hooks";
import type { NightInfo, PersonInfo } from "../../api/types";
import { Dialog } from "../../parts/Dialog";
import { Icon } from "../../parts/Icon";
import { Settling } from "../../parts/Settling";
import { useAttempt } from "../../parts/useAttempt";
import { useTapGuard } from "../../parts/useTapGuard";
import { NameForm } from "../../session/NameForm";
import { AvatarButton } from "./AvatarButton";
import { act, joinNight } from "./api";

interface Props {
  night: NightInfo;
  person: PersonInfo;
  onClose: () => void;
}

/** What a person can do about themself, and the host about anyone. */
export function PersonDialog({ night, person, onClose }: Props) {
  const { code, host, people } = night;
  const { id, name, gone } = person;
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);
  const own = person.you && person.has_device;
  const place = people.indexOf(person);
  useTapGuard(place);

  const rename = (typed: string) =>
    act(code, { type: "rename", person: id, name: typed }).then(onClose);

  async function comeOrGo() {
    if (!gone) await act(code, { type: "go_home", person: id });
    else if (own) await joinNight(code, name);
    else await act(code, { type: "add_name", name });
    onClose();
  }

  /** Moving down is the next person's moving up. */
  const mover = (label: string, icon: "up" | "down", rises: PersonInfo | undefined) => (
    <button
      type="button"
      class="button"
      aria-disabled={!rises}
      onClick={() => rises && attempt(() => act(code, { type: "move_up", person: rises.id }))}
    >
      <Icon name={icon} /> {label}
    </button>
  );

  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        <Settling>
          {(own || (host && !person.has_device)) && (
            <NameForm label="Name" verb="Rename" initial={name} submit={rename} />
          )}
          <AvatarButton night={night} among={[person]} />
          {host && !gone && people.length > 1 && (
            <>
              <p class="clipped" aria-live="polite">
                Sits {place > 0 ? `after ${people[place - 1]?.name}` : "first"} ({place + 1} of{" "}
                {people.length})
              </p>
              <div class="button-row">
                {mover("Move up", "up", place > 0 ? person : undefined)}
                {mover("Move down", "down", people[place + 1])}
              </div>
            </>
          )}
          <button type="button" class="button" onClick={() => attempt(comeOrGo)}>
            {gone ? (own ? "Come back" : "Bring back") : own ? "Go home" : "Send home"}
          </button>
        </Settling>
        {!gone && (
          <p class="fine-print">
            Whoever goes home stays in the ledger, and can come back.
            {person.table && ` A game in play keeps ${name}'s seat, which a bot can hold.`}
          </p>
        )}
        {problem && (
          <p class="bad" role="alert">
            {problem}
          </p>
        )}
      </div>
    </Dialog>
  );
}
