import { useState } from "preact/hooks";
import { Action } from "../../../parts/Action";
import { amount, money } from "../../../parts/format";
import { Group } from "../../../parts/Group";
import { Keypad } from "../../../parts/Keypad";
import { Settling } from "../../../parts/Settling";
import type { PadFormProps } from "../../screen";
import type { QualifyPadView } from "../generated";
import { numbersOf } from "./view";

const USUAL_BETS = [5, 10, 25, 1, 50, 100];
const BETS_SHOWN = 4;

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, n) => from + n);

/** One tap for a total, and one more for its matches. The bet is the shooter's last. */
export function Form({ view, names, initial, stale, enter }: PadFormProps<QualifyPadView>) {
  const [oldBet, oldTotal, oldMatches] = numbersOf(initial ?? "");
  const { min_bet, max_bet } = view.rules;
  const usual = USUAL_BETS.filter((cents) => cents >= min_bet && cents <= (max_bet ?? cents));
  const [chosenBet, setBet] = useState(oldBet);
  const [total, setTotal] = useState<number | null>(null);
  const [typing, setTyping] = useState(false);
  const remembered = view.last_bets[view.shooter] ?? view.last?.bet ?? usual[0] ?? min_bet;
  // While entries wait, the shooter is not known, and neither is the bet to remember.
  const bet = chosenBet ?? (stale ? undefined : remembered);
  const offered = [...new Set([bet ?? remembered, ...Object.values(view.last_bets), ...usual])]
    .filter((cents) => cents !== undefined)
    .slice(0, BETS_SHOWN)
    .sort((a, b) => a - b);
  const shooter = stale ? "Next player" : names[view.shooter];

  if (typing) {
    const done = (cents: number | undefined) => {
      setBet(cents ?? chosenBet);
      setTyping(false);
    };
    return <OtherBet onDone={done} />;
  }
  if (total !== null) {
    return (
      <div class="pad-fields qualify-pad">
        <h2 class="pad-question">
          {shooter} made {total}. How many {view.pay_numbers[total]}s?
        </h2>
        <Settling>
          <Group class="qualify-pad-matches" label="Matches">
            {range(0, view.most_matches).map((matches) => (
              <Key
                key={matches}
                label={matches}
                on={total === oldTotal && matches === oldMatches}
                onPress={() => enter(`turn ${bet} ${total} ${matches}`)}
              />
            ))}
          </Group>
          <button type="button" class="button quiet" onClick={() => setTotal(null)}>
            Back
          </button>
        </Settling>
      </div>
    );
  }
  return (
    <div class="pad-fields qualify-pad">
      <h2 class="pad-question clipped">
        {shooter}: {bet === undefined ? "tap the bet" : "tap the total"}
      </h2>
      <Group class="qualify-pad-bets" label="Bet">
        <span>Bet</span>
        {offered.map((cents) => (
          <Key
            key={cents}
            label={amount(cents, "cents")}
            on={cents === bet}
            onPress={() => setBet(cents)}
          />
        ))}
        <button type="button" class="button quiet" onClick={() => setTyping(true)}>
          Other
        </button>
      </Group>
      <Settling key="totals">
        <Group class="qualify-pad-totals" label="Total">
          {range(...view.totals).map((each) => (
            <button
              key={each}
              type="button"
              class={view.pay_numbers[each] ? "button primary" : "button"}
              aria-current={each === oldTotal}
              disabled={bet === undefined}
              onClick={() =>
                view.pay_numbers[each] ? setTotal(each) : enter(`turn ${bet} ${each}`)
              }
            >
              {each}
            </button>
          ))}
        </Group>
      </Settling>
    </div>
  );
}

function Key({ label, on, onPress }: { label: string | number; on: boolean; onPress: () => void }) {
  return (
    <button type="button" class="button" aria-pressed={on} onClick={onPress}>
      {label}
    </button>
  );
}

function OtherBet({ onDone }: { onDone: (cents: number | undefined) => void }) {
  const [typed, setTyped] = useState("");
  const set = typed ? () => onDone(Number(typed)) : undefined;
  return (
    <div class="pad-fields qualify-pad">
      <h2 class="pad-question">
        Bet <output>{money(Number(typed))}</output>
      </h2>
      <Keypad value={typed} onChange={setTyped} longest={7} shortcut="00" onEnter={set}>
        <Action label="Back" onPress={() => onDone(undefined)} />
        <Action label="Set bet" primary onPress={set} />
      </Keypad>
    </div>
  );
}
