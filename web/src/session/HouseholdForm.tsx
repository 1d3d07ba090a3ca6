import { useState } from "preact/hooks";
import { enterHousehold } from "../device/household";
import { useAttempt } from "../parts/useAttempt";

interface Props {
  verb: string;
  /** Called once this device has the household's token. If it throws, the reason shows here. */
  onEntered: () => unknown;
}

export function HouseholdForm({ verb, onEntered }: Props) {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);

  function submit(event: Event) {
    event.preventDefault();
    attempt(() => enterHousehold(code).then(onEntered));
  }

  return (
    <form class="name-form" onSubmit={submit}>
      <div class="one-line-form">
        <label class="field">
          Household code
          <input
            class="table-code"
            value={code}
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={({ currentTarget }) => {
              setCode(currentTarget.value);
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
