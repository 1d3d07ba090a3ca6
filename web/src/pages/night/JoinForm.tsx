import { useState } from "preact/hooks";
import { Refusal } from "../../api/http";
import type { NightInfo } from "../../api/types";
import { rememberName } from "../../device/memory";
import { listed } from "../../parts/format";
import { useAttempt } from "../../parts/useAttempt";
import { useFetched } from "../../parts/useFetched";
import { ClaimDialog, I_WAS_HERE } from "../../session/ClaimDialog";
import { NameForm } from "../../session/NameForm";
import { act, getDeviceNames, getEveryone, joinNight } from "./api";

const NAME_TAKEN = 409;
const MOST_NAMES_OFFERED = 4;

interface Props {
  night: NightInfo;
  label: string;
  onJoined?: () => void;
}

/** Puts a person on this device: one that it knows, a new one, or one from another device. */
export function JoinForm({ night, label, onJoined }: Props) {
  const { code, room, people } = night;
  const [taken, setTaken] = useState(false);
  const [claiming, setClaiming] = useState(room.claims.some(({ yours }) => yours));
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);
  const known = (useFetched(getDeviceNames, []).value ?? [])
    .filter((name) => !people.some((person) => person.you && person.name === name))
    .slice(0, MOST_NAMES_OFFERED);
  const unclaimed = people.filter((person) => !person.has_device).map(({ name }) => name);

  async function join(name: string) {
    setProblem("");
    try {
      await joinNight(code, name);
    } catch (error) {
      setTaken(error instanceof Refusal && error.status === NAME_TAKEN);
      throw error;
    }
    if (room.you.length === 0) rememberName(name);
    onJoined?.();
  }

  return (
    <>
      {known.length > 0 && (
        <div class="button-row">
          {known.map((name) => (
            <button
              key={name}
              type="button"
              class="button primary"
              onClick={() => attempt(() => join(name))}
            >
              Join as {name}
            </button>
          ))}
        </div>
      )}
      {problem && (
        <p class="bad" role="alert">
          {problem}
        </p>
      )}
      <NameForm label={label} verb="Join" submit={join} />
      <button
        type="button"
        class={taken ? "button primary" : "button quiet"}
        onClick={() => setClaiming(true)}
      >
        {taken ? "That is me: move me to this phone" : I_WAS_HERE}
      </button>
      {unclaimed.length > 0 && (
        <p class="fine-print">
          The host has put down {listed(unclaimed)}. If that is you, type the same name.
        </p>
      )}
      {claiming && (
        <ClaimDialog
          room={room}
          send={(action) => act(code, action)}
          loadPeople={() => getEveryone(code)}
          onClose={() => setClaiming(false)}
        />
      )}
    </>
  );
}
