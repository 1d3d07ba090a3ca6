import { useState } from "preact/hooks";
import type { NightInfo, PersonInfo } from "../../api/types";
import { Dialog } from "../../parts/Dialog";
import { Icon } from "../../parts/Icon";
import { Settling } from "../../parts/Settling";
import { NameForm } from "../../session/NameForm";
import { AvatarButton } from "./AvatarButton";
import { act } from "./api";
import { JoinForm } from "./JoinForm";
import { everyone, type NightProps, whereIs } from "./night";
import { PersonAvatar } from "./PersonAvatar";
import { PersonDialog } from "./PersonDialog";

export function People({ night, games }: NightProps) {
  const [opened, setOpened] = useState("");
  const person = everyone(night).find(({ id }) => id === opened);
  const free = night.people.filter((each) => !whereIs(each, { night, games })).length;
  return (
    <section class="panel paper stack">
      <div class="night-heading">
        <h2>Who is here</h2>
        <p class="fine-print">
          {night.people.length} here, {free} free
        </p>
      </div>
      <Settling after={opened}>
        <ul class="night-rows bare-list" aria-label="People">
          {everyone(night).map((each) => {
            const words = <PersonWords {...{ night, games }} person={each} />;
            return (
              <li key={each.id} class={each.gone ? "night-gone" : undefined}>
                {night.host || each.you ? (
                  <button type="button" class="night-row" onClick={() => setOpened(each.id)}>
                    {words}
                    <Icon name="next" />
                  </button>
                ) : (
                  words
                )}
              </li>
            );
          })}
        </ul>
      </Settling>
      {night.host && <AvatarButton night={night} among={night.people} />}
      {night.host && <AddName code={night.code} />}
      {night.room.you.length > 0 && <ShareDevice night={night} />}
      {person && <PersonDialog night={night} person={person} onClose={() => setOpened("")} />}
    </section>
  );
}

function device({ has_device, online, gone, shares_with }: PersonInfo, night: NightInfo): string {
  if (gone) return "";
  if (!has_device) return "No phone";
  if (!online) return "Phone is away";
  const sharer = night.people.find(({ id }) => shares_with.includes(id));
  return sharer?.has_device ? `Shares with ${sharer.name}` : "";
}

function PersonWords(props: NightProps & { person: PersonInfo }) {
  const { person, night } = props;
  const where = person.gone ? "Gone home" : (whereIs(person, props) ?? "Free");
  const about = device(person, night);
  return (
    <>
      <PersonAvatar night={night} id={person.id} />
      <span class="night-words">
        <span>
          <strong>{person.name}</strong> {person.host && <span class="tag brass">Host</span>}{" "}
          {person.you && person.has_device && <span class="tag estimate">You</span>}
        </span>{" "}
        <span class="fine-print">
          <span class={where === "Free" ? "good" : undefined}>{where}</span>
          {about && ` · ${about}`}
        </span>
      </span>
    </>
  );
}

function AddName({ code }: { code: string }) {
  const [added, setAdded] = useState(0);
  async function add(name: string) {
    await act(code, { type: "add_name", name });
    setAdded(added + 1);
  }
  return <NameForm key={added} label="Someone with no phone" verb="Add" submit={add} />;
}

function ShareDevice({ night }: { night: NightInfo }) {
  const [open, setOpen] = useState(false);
  const plays = everyone(night).some(({ you, has_device }) => you && has_device);
  const title = plays ? "Add someone on this phone" : "Play from this device too";
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setOpen(true)}>
        {title}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div class="stack">
            <JoinForm
              night={night}
              label={plays ? "Their name" : "Your name"}
              onJoined={() => setOpen(false)}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
