import { useState } from "preact/hooks";
import type { Career, Totals } from "../../api/types";
import { Dialog } from "../../parts/Dialog";
import { toast } from "../../parts/Toasts";
import { useAttempt } from "../../parts/useAttempt";
import { joinPeople } from "./api";
import { namesakesOf } from "./namesakes";
import { PersonWords } from "./PeopleList";

interface Props {
  career: Career;
  people: Totals[];
  suggested: Totals | undefined;
  onDone: () => void;
  onClose: () => void;
}

export function JoinDialog({ career, people, suggested, onDone, onClose }: Props) {
  const [chosen, setChosen] = useState(suggested);
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);
  const byName = [...people].sort((a, b) => a.name.localeCompare(b.name));
  const likeliestFirst = [...new Set([...namesakesOf(career, people), ...byName])];

  async function join(other: Totals) {
    await joinPeople(career.id, other.id);
    onClose();
    onDone();
    toast(`They are now one person, ${other.name}.`, "friendly");
  }

  const footer = (
    <>
      <p class="bad history-problem" aria-live="polite">
        {problem}
      </p>
      <button
        type="button"
        class="button primary"
        aria-disabled={!chosen}
        onClick={() => chosen && attempt(() => join(chosen))}
      >
        Join them
      </button>
    </>
  );
  return (
    <Dialog title={`Who else is ${career.name}?`} onClose={onClose} footer={footer}>
      <p class="fine-print">
        History will count both under the name that you pick. No night's ledger changes, and you can
        part them again.
      </p>
      <div class="history-choices" role="radiogroup" aria-label="The same person">
        {likeliestFirst.map(
          (person) =>
            person.id !== career.id && (
              <label key={person.id}>
                <input
                  type="radio"
                  name="same-person"
                  checked={person.id === chosen?.id}
                  onChange={() => {
                    setChosen(person);
                    setProblem("");
                  }}
                />
                <PersonWords person={person} people={people} beside={career} />
              </label>
            ),
        )}
      </div>
    </Dialog>
  );
}
