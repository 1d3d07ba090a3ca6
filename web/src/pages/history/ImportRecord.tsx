import { useRef, useState } from "preact/hooks";
import { Dialog } from "../../parts/Dialog";
import { gamePath, tablePath } from "../../parts/paths";
import { Link, navigate } from "../../parts/router";
import { useAttempt } from "../../parts/useAttempt";
import { importRecord } from "./api";

export function ImportRecord() {
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  const [twin, setTwin] = useState<{ file: File; code: string } | null>(null);
  const { attempt, busy } = useAttempt(setProblem);

  function send(file: File, again: boolean) {
    setProblem("");
    setTwin(null);
    attempt(async () => {
      const { code, known, over } = await importRecord(file, again);
      if (known) return setTwin({ file, code });
      navigate(over ? gamePath(code) : tablePath(code));
    });
  }

  function picked({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    // Otherwise the same file, once mended, could not be picked again.
    currentTarget.value = "";
    if (file) send(file, false);
  }

  return (
    <>
      <input ref={picker} type="file" hidden onChange={picked} />
      <button
        type="button"
        class="button quiet history-import"
        aria-disabled={busy}
        onClick={() => picker.current?.click()}
      >
        Import a record
      </button>
      {problem && (
        <p class="panel paper" role="alert">
          <strong class="bad">That file was not imported.</strong> {problem}
        </p>
      )}
      {twin && (
        <Dialog title="Already here" onClose={() => setTwin(null)}>
          <div class="stack">
            <p>History has a game with these very moves. A copy would count its winnings twice.</p>
            <Link to={gamePath(twin.code)} class="button primary">
              See that game
            </Link>
            <button type="button" class="button" onClick={() => send(twin.file, true)}>
              Import it anyway
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
