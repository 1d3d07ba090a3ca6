/** A seat moving to a new device: the asking, and the host's answer. */

import { useLayoutEffect, useState } from "preact/hooks";
import { sendAction } from "../../api/routes";
import type { Snapshot } from "../../api/types";
import { householdTokens } from "../../history/household";
import { Dialog } from "../../parts/Dialog";
import { keptTable } from "../memory";
import { heldSeats, namesAt, peopleAt } from "../seating";
import { useAttempt } from "../useAttempt";
import { Ask } from "./Ask";
import type { Session } from "./useSession";

export const MY_SEAT = "I was playing: this is my seat";

export const mayAdmit = (table: Snapshot) => table.host || householdTokens().length > 0;

/** One at a time, so that a run of knocks cannot push the game off the screen. */
export function AnswerKnock({ table, tokens }: { table: Snapshot; tokens?: string[] }) {
  const [knock] = table.knocks;
  if (!knock || !mayAdmit(table)) return null;
  const { seat, number } = knock;
  const name = namesAt(table)[seat];
  const offered = [...(tokens ?? keptTable(table.code).tokens), ...householdTokens()];
  const answer = (admit: boolean) => () =>
    sendAction(table.code, offered, { type: "answer_knock", number, admit });
  return (
    <Ask key={number} answers={{ "Let in": answer(true), Refuse: answer(false) }}>
      Does {name}'s new device show <strong class="knock-number">{number}</strong>?
      {table.seats[seat]?.online && " Their old one is still here."}
    </Ask>
  );
}

export function ClaimSeat({ session, onClose }: { session: Session; onClose: () => void }) {
  const { table } = session;
  const [asked, setAsked] = useState<{ seat: number; number: string; heard?: true } | null>(null);
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);
  const names = namesAt(table);
  const held = heldSeats(table);
  const waiting = table.knocks.some(({ number }) => number === asked?.number);
  if (asked && waiting && !asked.heard) setAsked({ ...asked, heard: true });
  const admitted = asked !== null && held.includes(asked.seat);
  useLayoutEffect(() => {
    if (admitted) onClose();
  }, [admitted]);

  if (asked && (waiting || !asked.heard)) {
    return (
      <div class="stack" role="status">
        <p>Tell the host this number. {names[asked.seat]}'s seat moves here when they agree.</p>
        <strong class="knock-number large">{asked.number}</strong>
        <p class="fine-print">If the host is away, another player can take over and let you in.</p>
        {waiting && <AnswerKnock table={table} />}
      </div>
    );
  }
  const ask = (seat: number) =>
    attempt(async () => setAsked({ seat, number: await session.knock(seat) }));
  return (
    <div class="stack">
      <p class="bad" role="alert">
        {problem || (asked && "The seat was not given to you. You can ask again.")}
      </p>
      <p>Which player are you?</p>
      {peopleAt(table)
        .filter((seat) => !held.includes(seat))
        .map((seat) => (
          <button key={seat} type="button" class="button" onClick={() => ask(seat)}>
            I am {names[seat]}
          </button>
        ))}
    </div>
  );
}

/** For a device with no seat. */
export function ClaimButton({ session }: { session: Session }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setOpen(true)}>
        {MY_SEAT}
      </button>
      {open && (
        <Dialog title="Get your seat back" onClose={close}>
          <ClaimSeat session={session} onClose={close} />
        </Dialog>
      )}
    </>
  );
}
