import { useState } from "preact/hooks";
import { Avatar } from "../parts/Avatar";
import { Icon, IconButton } from "../shell/Icon";
import { NameForm } from "../shell/lobby/NameForm";
import { useAttempt } from "../shell/useAttempt";
import { addName, moveUp, type Person, removeName } from "./api";
import type { Visit } from "./useNight";

interface Props {
  visit: Visit;
  sittingOut: string[];
  onSitOut: (names: string[]) => void;
}

function about(person: Person, out: boolean): string {
  if (out) return "Sitting out";
  if (person.you) return "On this device";
  return person.has_device ? "Has a phone" : "No phone";
}

export function People({ visit: { night, send }, sittingOut, onSitOut }: Props) {
  const [added, setAdded] = useState(0);
  const { attempt } = useAttempt();

  async function add(name: string) {
    await send((code, tokens) => addName(code, tokens, name));
    setAdded(added + 1);
  }

  const remove = (name: string) =>
    attempt(() => send((code, tokens) => removeName(code, tokens, name)));
  const toggle = (name: string, plays: boolean) =>
    onSitOut(plays ? sittingOut.filter((each) => each !== name) : [...sittingOut, name]);

  return (
    <section class="panel paper stack">
      <h2>Who is here</h2>
      {night.host && night.people.length > 1 && (
        <p class="fine-print">In seat order. Untick anyone who sits out the next game.</p>
      )}
      <ul class="night-rows bare-list" aria-label="People">
        {night.people.map((person, at) => (
          <li key={person.name}>
            {night.host && (
              <label class="night-tick">
                <input
                  type="checkbox"
                  aria-label={`${person.name} plays`}
                  checked={!sittingOut.includes(person.name)}
                  onChange={({ currentTarget }) => toggle(person.name, currentTarget.checked)}
                />
              </label>
            )}
            {!night.host && <Avatar seat={at} name={person.name} bot={false} />}
            <span class="night-words">
              <strong class="clipped">{person.name}</strong>
              <span class="fine-print clipped">
                {about(person, sittingOut.includes(person.name))}
              </span>
            </span>
            {night.host && at > 0 && (
              <button
                type="button"
                class="button quiet icon"
                aria-label={`Move ${person.name} up`}
                onClick={() =>
                  attempt(() => send((code, tokens) => moveUp(code, tokens, person.name)))
                }
              >
                <Icon name="up" />
              </button>
            )}
            {night.host && (
              <IconButton
                name="cross"
                label={`Remove ${person.name}`}
                onPress={() => remove(person.name)}
              />
            )}
          </li>
        ))}
      </ul>
      {night.host && <NameForm key={added} label="Someone with no phone" verb="Add" submit={add} />}
    </section>
  );
}
