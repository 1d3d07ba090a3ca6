import { listed } from "../parts/format";
import { Ask } from "./Ask";
import { hostOf, type RoomProps } from "./room";

/** Someone asks to move to a new device. One at a time, so that the game stays on the screen. */
export function ClaimSlip({ room, send }: RoomProps) {
  const others = room.claims.filter(({ yours }) => !yours);
  const claim = others.find(({ may_admit }) => may_admit) ?? others[0];
  if (!claim) return null;
  const { number, connected } = claim;
  const names = listed(claim.names);
  const shown = <strong class="claim-number">{number}</strong>;
  const answer = (admit: boolean) => () => send({ type: "answer_claim", number, admit });

  if (!claim.may_admit) {
    return (
      <Ask key={number} answers={room.may.includes("admit") ? { Refuse: answer(false) } : {}}>
        A new device asks to play as {names}. Waiting for{" "}
        {connected ? "the old one, which is still connected," : hostOf(room)} to agree.
      </Ask>
    );
  }
  if (connected) {
    return (
      <Ask key={`own ${number}`} answers={{ "Stay here": answer(false), Move: answer(true) }}>
        Move {names} from this device to the one that shows {shown}?
      </Ask>
    );
  }
  return (
    <Ask key={`gone ${number}`} answers={{ "Let in": answer(true), Refuse: answer(false) }}>
      Does the new device of {names} show {shown}?
    </Ask>
  );
}
