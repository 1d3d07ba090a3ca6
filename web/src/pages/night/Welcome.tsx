import type { NightInfo } from "../../api/types";
import { listed } from "../../parts/format";
import { useAttempt } from "../../parts/useAttempt";
import { hostOf } from "../../session/room";
import { AvatarButton } from "./AvatarButton";
import { joinNight } from "./api";
import { JoinForm } from "./JoinForm";
import { PersonAvatar } from "./PersonAvatar";

/** What this device should do next, if it has no table to go to. */
export function Welcome({ night }: { night: NightInfo }) {
  const { attempt } = useAttempt();
  const here = night.people.filter(({ you }) => you);
  const gone = night.gone_home.filter(({ you, has_device }) => you && has_device);
  if (night.room.you.length === 0) {
    return (
      <section class="panel paper stack">
        <h2>Join the night</h2>
        <JoinForm night={night} label="Your name" />
      </section>
    );
  }
  if (here.length === 0 && gone.length > 0) {
    return (
      <section class="panel paper stack">
        <h2>You have gone home</h2>
        <p>You are in no new games. What you have won or lost stays in the ledger.</p>
        {gone.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            class="button primary"
            onClick={() => attempt(() => joinNight(night.code, name))}
          >
            Come back as {name}
          </button>
        ))}
      </section>
    );
  }
  if (night.host || night.next) return null;
  return (
    <div class="night-welcome panel stack">
      <div class="night-faces">
        {here.map(({ id }) => (
          <PersonAvatar key={id} night={night} id={id} />
        ))}
      </div>
      <p>
        You are in, <strong>{listed(here.map(({ name }) => name))}</strong>. When{" "}
        {hostOf(night.room)} picks you for a game, this screen will follow.
      </p>
      <AvatarButton night={night} among={here} />
    </div>
  );
}
