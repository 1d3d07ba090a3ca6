import { useState } from "preact/hooks";
import { getTable } from "../../api/routes";
import { Icon } from "../../parts/Icon";
import { NIGHT_CODE_LENGTH, nightPath, tablePath } from "../../parts/paths";
import { navigate } from "../../parts/router";
import { useAttempt } from "../../parts/useAttempt";

const CODE_LENGTH = 5;

export function CodeForm() {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);

  function find(event: Event) {
    event.preventDefault();
    const code = typed.replace(/[\s-]/g, "").toUpperCase();
    if (code.length === NIGHT_CODE_LENGTH && !/[^A-Z]/.test(code)) return navigate(nightPath(code));
    if (code.length !== CODE_LENGTH || /[^A-Z]/.test(code)) {
      setProblem(`A code is ${CODE_LENGTH} letters. It is at the top of the host's screen.`);
      return;
    }
    attempt(async () => {
      await getTable(code, []);
      navigate(tablePath(code));
    });
  }

  return (
    <form class="home-code" onSubmit={find}>
      <div class="one-line-form">
        <label class="field">
          Table code
          <input
            class="table-code"
            value={typed}
            placeholder={"·".repeat(CODE_LENGTH)}
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            aria-invalid={problem !== ""}
            onInput={({ currentTarget }) => {
              setTyped(currentTarget.value);
              setProblem("");
            }}
          />
        </label>
        <button type="submit" class="button icon" aria-label="Find table">
          <Icon name="next" />
        </button>
      </div>
      <p class="bad" aria-live="polite">
        {problem}
      </p>
    </form>
  );
}
