import { useState } from "preact/hooks";
import type { PadFormProps } from "../games/screen";
import { Action } from "../parts/Action";
import { Dialog } from "../parts/Dialog";
import { points } from "../parts/format";
import { Keypad } from "../parts/Keypad";
import { useAttempt } from "../parts/useAttempt";
import type { PadOutbox } from "./useOutbox";

/** Points added or taken off for one player, for whatever the game's rules here do not know. */
export function Adjust({
  names,
  initial,
  enter,
}: Pick<PadFormProps<unknown>, "names" | "initial" | "enter">) {
  const [, who = "", before = ""] = initial?.split(" ") ?? [];
  const [seat, setSeat] = useState(who);
  const [typed, setTyped] = useState("");
  const [asking, setAsking] = useState(false);
  const amount = Number(typed || before.replace(/\D/g, ""));
  const press = (sign: number) =>
    amount ? () => (seat ? enter(`adjust ${seat} ${sign * amount}`) : setAsking(true)) : undefined;
  return (
    <div class="pad-fields">
      <div class="pad-adjust">
        <select
          aria-label="Player"
          aria-invalid={asking && !seat}
          value={seat}
          onChange={({ currentTarget }) => setSeat(currentTarget.value)}
          onKeyDown={(event) => /^\d$/.test(event.key) && event.currentTarget.blur()}
        >
          <option value="" disabled>
            Whose score?
          </option>
          {names.map((name, each) => (
            <option key={each} value={each}>
              {name}
            </option>
          ))}
        </select>
        <output aria-label="Points" class={typed ? undefined : "muted"}>
          {points(amount)}
        </output>
      </div>
      <Keypad value={typed} onChange={setTyped} longest={7}>
        <Action label="Add" onPress={press(1)} />
        <Action label="Take off" onPress={press(-1)} />
      </Keypad>
      <p class="pad-adjust-ask bad" aria-live="polite">
        {asking && !seat && "Choose whose score it is."}
      </p>
    </div>
  );
}

export function AdjustDialog(props: { names: string[]; outbox: PadOutbox; onClose: () => void }) {
  const { names, outbox, onClose } = props;
  const { attempt } = useAttempt();
  const enter = (entry: string) => attempt(async () => (await outbox.enter(entry)) && onClose());
  return (
    <Dialog title="Adjust a score" onClose={onClose}>
      <div class="pad-correct">
        <p class="fine-print">For a bonus or a penalty. It takes nobody’s turn.</p>
        <Adjust names={names} enter={enter} />
      </div>
    </Dialog>
  );
}
