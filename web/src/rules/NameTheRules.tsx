import { useState } from "preact/hooks";
import type { GameInfo, NamedRules, Rules } from "../api/types";
import { useAttempt } from "../parts/useAttempt";
import { withTitles } from "./houseRules";
import { deleteNamed, mayReplace, saveNamed } from "./savedRules";

interface Props {
  game: GameInfo;
  saved: NamedRules[];
  /** The rules as the form has them now. Throws if they cannot be read. */
  current: () => Rules;
  onChange: (saved: NamedRules[]) => void;
}

/** Keeps the form's rules under a name, for other nights. */
export function NameTheRules({ game, saved, current, onChange }: Props) {
  const [name, setName] = useState("");
  const [doomed, setDoomed] = useState<string | null>(null);
  const [news, setNews] = useState({ tone: "good", text: "" });
  const { attempt } = useAttempt((why) => setNews({ tone: "bad", text: withTitles(game, why) }));
  const replace =
    mayReplace() && saved.some((each) => each.name.toLowerCase() === name.trim().toLowerCase());

  function submit(event: Event) {
    event.preventDefault();
    attempt(async () => {
      onChange(await saveNamed(game.name, { name, rules: current() }, replace));
      setNews({ tone: "good", text: `“${name.trim()}” is kept for next time.` });
      setName("");
    });
  }

  function remove(unwanted: string) {
    if (doomed !== unwanted) return setDoomed(unwanted);
    attempt(async () => {
      onChange(await deleteNamed(game.name, unwanted));
      setNews({ tone: "good", text: `“${unwanted}” is deleted.` });
      setDoomed(null);
    });
  }

  return (
    <form class="named-rules stack" onSubmit={submit}>
      <div class="one-line-form">
        <label class="field">
          Name these rules
          <input
            value={name}
            required
            maxLength={40}
            autocomplete="off"
            placeholder="Such as Grandma's"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {replace ? "Replace" : "Keep"}
        </button>
      </div>
      <p class={news.tone} aria-live="polite">
        {news.text}
      </p>
      {mayReplace() &&
        saved.map((each) => (
          <div key={each.name} class="one-line-form named-rules-row">
            <span class="clipped">{each.name}</span>
            <button type="button" class="button danger" onClick={() => remove(each.name)}>
              {doomed === each.name ? "Really delete" : "Delete"}
              <span class="visually-hidden"> {each.name}</span>
            </button>
          </div>
        ))}
    </form>
  );
}
