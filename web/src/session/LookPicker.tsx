import { useId, useRef, useState } from "preact/hooks";
import { reasonOf } from "../api/http";
import type { Look, PersonInfo } from "../api/types";
import { Avatar } from "../parts/Avatar";
import { AVATARS, type AvatarName } from "../parts/avatarArt";
import { Dialog } from "../parts/Dialog";
import { listed } from "../parts/format";
import { Icon } from "../parts/Icon";
import { COLOURS, type ColourName, initialOf } from "../parts/looks";
import type { RoomProps } from "./room";
import "./lookPicker.css";

const ANIMALS = Object.keys(AVATARS) as AvatarName[];
const COLOUR_NAMES = Object.keys(COLOURS) as ColourName[];

export interface PickerProps extends Pick<RoomProps, "send"> {
  /** Whose looks this device may pick. With several, it first asks whose. */
  whose: PersonInfo[];
  /** Everyone who is here, so that the picker can say what is taken. */
  everyone: PersonInfo[];
  onClose: () => void;
}

const describe = (look: Look | null) => `${look?.colour ?? ""} ${look?.avatar ?? "initial"}`;

export function LookPicker({ whose, onClose, ...rest }: PickerProps) {
  const [chosen, setChosen] = useState("");
  const [first, second] = whose;
  if (first && !second) return <Picker {...rest} person={first} onClose={onClose} />;
  const person = whose.find(({ id }) => id === chosen);
  return (
    <Dialog title="Whose avatar?" onClose={onClose}>
      {!first && <p>Everyone here picks on their own phone.</p>}
      <ul class="look-people bare-list">
        {whose.map(({ id, name, look }, seat) => (
          <li key={id}>
            <button type="button" class="button quiet" onClick={() => setChosen(id)}>
              <Avatar seat={seat} name={name} bot={false} look={look} />
              <span class="clipped">{name}</span>
            </button>
          </li>
        ))}
      </ul>
      {person && <Picker {...rest} person={person} onClose={() => setChosen("")} />}
    </Dialog>
  );
}

/** Each choice shows at once. They are sent in order, and any that is already stale is skipped. */
function useLook(person: PersonInfo, send: RoomProps["send"]) {
  const [look, setLook] = useState<Look>(person.look ?? { avatar: null, colour: null });
  const [problem, setProblem] = useState("");
  const outbox = useRef({ saved: look, wanted: look, sending: Promise.resolve() }).current;

  async function save(next: Look) {
    if (next !== outbox.wanted) return;
    try {
      await send({ type: "set_look", person: person.id, look: next });
      outbox.saved = next;
    } catch (error) {
      if (next !== outbox.wanted) return;
      setLook(outbox.saved);
      setProblem(reasonOf(error));
    }
  }

  function wear(next: Look) {
    setLook(next);
    setProblem("");
    outbox.wanted = next;
    outbox.sending = outbox.sending.then(() => save(next));
  }
  return { look, problem, wear };
}

/** Something new, and something that nobody else has while there is such a thing. */
function anyOf<T>(all: T[], now: T | null | undefined, taken: (T | null | undefined)[]) {
  const others = all.filter((each) => each !== now);
  const free = others.filter((each) => !taken.includes(each));
  const pool = free.length > 0 ? free : others;
  return pool[Math.floor(Math.random() * pool.length)] ?? null;
}

function Picker(props: Omit<PickerProps, "whose"> & { person: PersonInfo }) {
  const { person, everyone, send, onClose } = props;
  const { look, problem, wear } = useLook(person, send);
  const group = useId();
  const { name } = person;
  const others = everyone.filter(({ id, gone }) => id !== person.id && !gone);
  const twins = others.filter((each) => look.avatar && describe(each.look) === describe(look));

  function surprise() {
    const animals = others.map((each) => each.look?.avatar);
    const colours = others.map((each) => each.look?.colour);
    const crowded = COLOUR_NAMES.every((each) => each === look.colour || colours.includes(each));
    wear({
      avatar: anyOf(ANIMALS, look.avatar, animals),
      colour: crowded ? look.colour : anyOf(COLOUR_NAMES, look.colour, colours),
    });
  }

  function choice<Part extends keyof Look>(part: Part, value: Look[Part]) {
    const wearers = others.filter((each) => value && each.look?.[part] === value);
    const names = wearers.map((each) => each.name);
    const label = (value ?? "initial") + (names.length > 0 ? `, like ${listed(names)}` : "");
    const next = { ...look, [part]: value };
    return (
      <label key={value} title={label}>
        <input
          type="radio"
          name={group + part}
          aria-label={label}
          checked={look[part] === value}
          onChange={() => wear(next)}
        />
        <Avatar
          seat={0}
          name={part === "avatar" ? name : ""}
          bot={false}
          look={part === "avatar" ? next : { ...next, avatar: null }}
        />
        {names[0] && (
          <span class="look-wearer" aria-hidden="true">
            {initialOf(names[0])}
          </span>
        )}
      </label>
    );
  }

  const footer = (
    <div class="look-buttons button-row">
      <button type="button" class="button" onClick={surprise}>
        <Icon name="die" /> Surprise me
      </button>
      <button type="button" class="button primary" onClick={onClose}>
        Done
      </button>
    </div>
  );
  return (
    <Dialog title="Pick an avatar" onClose={onClose} footer={footer}>
      <div class="look-picker">
        <div class="look-preview felt">
          <Avatar key={describe(look)} seat={0} name={name} bot={false} look={look} />
          <p aria-live="polite">
            <strong class="clipped">{name}</strong>{" "}
            {problem ? (
              <span class="bad">{problem}</span>
            ) : (
              <span>
                {look.avatar ? `the ${describe(look)}` : `in ${look.colour}`}
                {twins.length > 0 && `, just like ${listed(twins.map((each) => each.name))}`}
              </span>
            )}
          </p>
        </div>
        <fieldset class="look-animals" aria-label="Animal">
          {[...ANIMALS, null].map((each) => choice("avatar", each))}
        </fieldset>
        <fieldset class="look-colours" aria-label="Colour">
          {COLOUR_NAMES.map((each) => choice("colour", each))}
        </fieldset>
      </div>
    </Dialog>
  );
}
