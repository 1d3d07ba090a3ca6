import { useRef, useState } from "preact/hooks";
import { counted } from "../parts/format";
import { useAttempt } from "../parts/useAttempt";
import type { LobbyProps } from "./Lobby";

const PROBLEMS_SHOWN = 5;

/** The host may deal from a file. Everyone is told, since whoever has the file knows the cards. */
export function DealFile({ session }: LobbyProps) {
  const { host, stacked } = session.table;
  const picker = useRef<HTMLInputElement>(null);
  const [problems, setProblems] = useState<string[]>([]);
  const { attempt, busy } = useAttempt((reason) => setProblems([reason]));
  if (!host && stacked === 0) return null;

  const send = (file: Blob) =>
    attempt(async () => setProblems((await session.dealFrom(file)).problems));

  async function onChosen(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file?.size === 0) setProblems([`${file.name} is empty.`]);
    else if (file) await send(file);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
  }

  const unshown = problems.length - PROBLEMS_SHOWN;
  return (
    <section class="panel paper stack" aria-label="The deals">
      <h2>The deals</h2>
      <p role="status">
        {stacked > 0
          ? `${counted(stacked, "deal")} from the host's file will come first. Then the cards are shuffled.`
          : "The cards are shuffled. To play set hands instead, choose a PBN or LIN file."}
      </p>
      {host && (
        <div class="button-row">
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ currentTarget }) => onChosen(currentTarget)}
          />
          <button
            type="button"
            class="button"
            aria-disabled={busy}
            onClick={() => picker.current?.click()}
          >
            Deal from a file
          </button>
          {stacked > 0 && (
            <button type="button" class="button" onClick={() => send(new Blob())}>
              Shuffle instead
            </button>
          )}
        </div>
      )}
      {problems.length > 0 && (
        <div class="lobby-problems bad" role="alert">
          {problems.slice(0, PROBLEMS_SHOWN).map((problem, at) => (
            <p key={at}>{problem}</p>
          ))}
          {unshown > 0 && <p>And {counted(unshown, "more problem")}.</p>}
        </div>
      )}
    </section>
  );
}
