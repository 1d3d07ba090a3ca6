import { useState } from "preact/hooks";
import { useAttempt } from "../parts/useAttempt";
import { LONGEST_NAME } from "./seating";

interface Props {
  label: string;
  verb: string;
  initial?: string;
  submit: (name: string) => Promise<unknown>;
}

/** Asks for a name. A refusal shows under it, and what was typed stays. */
export function NameForm({ label, verb, initial = "", submit }: Props) {
  const [name, setName] = useState(initial);
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);

  function send(event: Event) {
    event.preventDefault();
    if (name.trim()) attempt(() => submit(name.trim()));
    else setProblem("Type a name first.");
  }

  return (
    <form class="name-form" onSubmit={send}>
      <div class="one-line-form">
        <label class="field">
          {label}
          <input
            value={name}
            maxLength={LONGEST_NAME}
            autocomplete="given-name"
            enterKeyHint="go"
            aria-invalid={problem !== ""}
            onInput={({ currentTarget }) => {
              setName(currentTarget.value);
              setProblem("");
            }}
          />
        </label>
        <button type="submit" class="button primary">
          {verb}
        </button>
      </div>
      <p class="bad" aria-live="polite">
        {problem}
      </p>
    </form>
  );
}
