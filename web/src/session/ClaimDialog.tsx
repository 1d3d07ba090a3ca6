/** Moving to a new device, as the new device sees it. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { ClaimInfo, PersonInfo } from "../api/types";
import { Dialog } from "../parts/Dialog";
import { listed } from "../parts/format";
import { Loaded } from "../parts/Loaded";
import { toast } from "../parts/Toasts";
import { useAttempt } from "../parts/useAttempt";
import { useFetched } from "../parts/useFetched";
import { HouseholdForm } from "./HouseholdForm";
import { hostOf, type RoomProps } from "./room";
import "./company.css";

export const I_WAS_HERE = "I was here on another device";
const NOT_MOVED = "That was refused, or nobody answered in time. You can ask again.";

interface Props extends RoomProps {
  loadPeople: () => Promise<PersonInfo[]>;
  onClose: () => void;
}

export function ClaimDialog({ room, send, loadPeople, onClose }: Props) {
  const claim = room.claims.find(({ yours }) => yours);
  const people = useFetched(loadPeople, [claim?.number, room.host_name, room.company]);
  const [before] = useState(room.you);
  const [asked, setAsked] = useState(false);
  if (claim && !asked) setAsked(true);
  const moved = room.you.some((person) => !before.includes(person));
  useLayoutEffect(() => {
    if (moved) onClose();
  }, [moved]);

  /** Nobody is left to answer a device that has stopped asking. */
  function close() {
    onClose();
    if (!claim) return;
    send({ type: "answer_claim", number: claim.number, admit: false }).then(
      () => toast("This device has stopped asking.", "friendly"),
      () => {},
    );
  }

  return (
    <Dialog title="Move to this device" onClose={close}>
      <Loaded from={people}>
        {(all) =>
          claim ? (
            <Waiting room={room} send={send} claim={claim} people={all} />
          ) : (
            <WhoAreYou people={all} send={send} refusal={asked && !moved ? NOT_MOVED : ""} />
          )
        }
      </Loaded>
    </Dialog>
  );
}

interface WhoProps extends Pick<RoomProps, "send"> {
  people: PersonInfo[];
  refusal: string;
}

function WhoAreYou({ people, send, refusal }: WhoProps) {
  const others = people.filter(
    (each) => !each.you && (each.has_device || each.shares_with.length > 0),
  );
  const [picked, setPicked] = useState(others.length === 1 ? others.map(({ id }) => id) : []);
  const [problem, setProblem] = useState(refusal);
  const { attempt } = useAttempt(setProblem);

  function toggle({ id, shares_with }: PersonInfo) {
    setProblem("");
    if (picked.includes(id)) return setPicked(picked.filter((each) => each !== id));
    // One old device at a time, since each must be spoken for by itself.
    if (picked.some((each) => shares_with.includes(each))) return setPicked([...picked, id]);
    const sharers = others.filter((each) => shares_with.includes(each.id));
    setPicked([id, ...sharers.map((each) => each.id)]);
  }

  function ask(event: Event) {
    event.preventDefault();
    if (picked.length > 0) attempt(() => send({ type: "claim", persons: picked }));
    else setProblem("Tick a name first.");
  }

  if (others.length === 0) return <p>Nobody here plays on another device.</p>;
  return (
    <form class="stack" onSubmit={ask}>
      <p class={problem ? "bad" : undefined} aria-live="polite">
        {problem || "Who is moving here? Anyone who shared the old device is ticked too."}
      </p>
      <div class="claim-people">
        {others.map((person) => (
          <label key={person.id} class="switch-field">
            <input
              type="checkbox"
              checked={picked.includes(person.id)}
              onChange={() => toggle(person)}
            />
            <span class="clipped">{person.name}</span>
          </label>
        ))}
      </div>
      <button type="submit" class="button primary">
        Ask to move here
      </button>
    </form>
  );
}

function Waiting({
  room,
  send,
  claim,
  people,
}: RoomProps & { claim: ClaimInfo; people: PersonInfo[] }) {
  const [byCode, setByCode] = useState(false);
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);
  const admit = () => send({ type: "answer_claim", number: claim.number, admit: true });
  const names = listed(claim.names);
  const number = <strong class="claim-number large">{claim.number}</strong>;

  if (claim.may_admit) {
    return (
      <div class="stack">
        <p>This device may let {names} in by itself.</p>
        <button type="button" class="button primary" onClick={() => attempt(admit)}>
          Move here now
        </button>
        <p class="bad" aria-live="polite">
          {problem}
        </p>
      </div>
    );
  }
  if (claim.connected) {
    return (
      <div class="stack" role="status">
        <p>
          Waiting for the old device of {names}, which is still connected. Tap “Move” there, beside
          this number.
        </p>
        {number}
        <p class="fine-print">
          If it has just died or been lost, this page will notice in a minute.
        </p>
      </div>
    );
  }
  const hostIsHere = people.some(({ host, online }) => host && online);
  return (
    <div class="stack">
      {room.company && (
        <div class="stack" role="status">
          <p>
            {hostIsHere
              ? `Waiting for ${hostOf(room)} to let ${names} in. Show them this number.`
              : `The host is away, so ask another player to take over and let ${names} in. Show them this number.`}
          </p>
          {number}
        </div>
      )}
      {room.company && !byCode ? (
        <button type="button" class="button quiet" onClick={() => setByCode(true)}>
          Use the household code instead
        </button>
      ) : (
        <>
          <p>
            {!room.company && `Nobody else is here to let ${names} in. `}
            Type the household code, which is in the window that runs Game Night.
          </p>
          <HouseholdForm verb="Move here" onEntered={admit} />
        </>
      )}
    </div>
  );
}
