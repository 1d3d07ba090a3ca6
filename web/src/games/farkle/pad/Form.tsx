import { useState } from "preact/hooks";
import { Action } from "../../../parts/Action";
import { points } from "../../../parts/format";
import { Keypad } from "../../../parts/Keypad";
import { Settling } from "../../../parts/Settling";
import { useKept } from "../../../parts/useKept";
import type { PadFormProps } from "../../screen";
import type { FarklePadView } from "../generated";
import { RealDice } from "./RealDice";
import { FARKLE, SIX_OF_A_KIND } from "./view";

type Props = PadFormProps<FarklePadView>;

/** A turn's total, or its dice. The device remembers which the scorekeeper prefers. */
export function Form(props: Props) {
  const { view, names, stale, initial } = props;
  const [prefersDice, setPrefersDice] = useKept("pads", "dice", false);
  const [byDice, setByDice] = useState(prefersDice && initial === undefined);
  const before = initial?.split(" ")[1];
  const [typed, setTyped] = useState("");

  function swap() {
    setByDice(!byDice);
    if (initial === undefined) setPrefersDice(!byDice);
  }

  return (
    <div class="pad-fields">
      <div class="farkle-pad-head">
        <h2 class="pad-question clipped">{stale ? "Next player" : names[view.turn]}</h2>
        {!byDice && (
          <output aria-label="Points" class={typed ? undefined : "muted"}>
            {points(Number(typed || (before ?? 0)))}
          </output>
        )}
        <button type="button" class="button quiet" onClick={swap}>
          {byDice ? "Type total" : "Tap dice"}
        </button>
      </div>
      {byDice ? <RealDice {...props} /> : <Total {...props} typed={typed} onType={setTyped} />}
    </div>
  );
}

function Total({
  view,
  enter,
  typed,
  onType,
}: Props & { typed: string; onType: (typed: string) => void }) {
  const [confirming, setConfirming] = useState(false);
  const score = typed ? () => enter(`turn ${typed}`) : undefined;
  if (confirming) {
    return (
      <Settling>
        <p>Six of a kind in one roll wins the game at once.</p>
        <div class="button-row">
          <Action label="Back" onPress={() => setConfirming(false)} />
          <Action label="Win the game" primary onPress={() => enter(SIX_OF_A_KIND)} />
        </div>
      </Settling>
    );
  }
  return (
    <Keypad value={typed} onChange={onType} shortcut="00" onEnter={score}>
      {view.winning_rolls.length > 0 && (
        <button
          type="button"
          class="button quiet farkle-pad-six"
          onClick={() => setConfirming(true)}
        >
          Six of a kind
        </button>
      )}
      <button type="button" class="button danger" onClick={() => enter(FARKLE)}>
        Farkle
      </button>
      <Action label="Score" primary onPress={score} />
    </Keypad>
  );
}
