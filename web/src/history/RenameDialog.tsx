import { useId, useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { useFetched } from "../parts/useFetched";
import { navigate } from "../shell/router";
import { toast } from "../shell/Toasts";
import { useAttempt } from "../shell/useAttempt";
import { getPeople, rename } from "./api";

export function RenameDialog({ name, onClose }: { name: string; onClose: () => void }) {
  const list = useId();
  const [typed, setTyped] = useState(name);
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);
  const people = useFetched(getPeople, []).value ?? [];
  const others = people.map((each) => each.name).filter((each) => each !== name);
  const merge = others.includes(typed.trim().replace(/\s+/g, " "));

  function submit(event: Event) {
    event.preventDefault();
    attempt(async () => {
      const saved = await rename(name, typed, merge);
      navigate("/history/people");
      toast(`${name} is now ${saved}.`, "friendly");
    });
  }

  return (
    <Dialog title="Correct or merge" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          The right name
          <input
            value={typed}
            list={list}
            required
            autocomplete="off"
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <datalist id={list}>
          {others.map((other) => (
            <option key={other} value={other} />
          ))}
        </datalist>
        <p aria-live="polite">
          {merge
            ? `${name} and ${typed.trim()} will become one person. This cannot be undone.`
            : "It changes in every game and night. To merge two names, type the other one."}
        </p>
        <p class="bad" aria-live="polite">
          {problem}
        </p>
        <button type="submit" class="button primary">
          {merge ? "Merge them" : "Save the name"}
        </button>
      </form>
    </Dialog>
  );
}
