import { useState } from "preact/hooks";
import { counted } from "../../../parts/format";
import { Group } from "../../../parts/Group";
import { Settling } from "../../../parts/Settling";
import { ShortName } from "../../../parts/ShortName";
import type { PadFormProps } from "../../screen";
import type { MayIPadView } from "../generated";
import { Count } from "./Count";
import { type HandEntry, OUT, readHand } from "./handEntry";

/** While a hand is played, a tap for each buy. Saying who went out begins the count. */
export function Form({ view, names, initial, stale, enter }: PadFormProps<MayIPadView>) {
  const was = initial?.startsWith("hand ") ? readHand(initial) : null;
  const [counting, setCounting] = useState<HandEntry | null>(was);
  /** The seat that went out, until it is known whether that was blind. */
  const [asked, ask] = useState<number | null>(null);

  function count(out: number | null, blind = false) {
    const kept = (seat: number) => (seat === was?.out ? "" : (was?.figures[seat] ?? ""));
    setCounting({ figures: names.map((_, seat) => (seat === out ? OUT : kept(seat))), out, blind });
    ask(null);
  }

  if (counting) {
    return (
      <Settling key="count">
        <Count
          view={view}
          names={names}
          start={counting}
          back={() => setCounting(null)}
          enter={enter}
        />
      </Settling>
    );
  }
  if (asked !== null) {
    return (
      <Settling key="blind">
        <Group class="mayi-pad-question" label="Was it blind?">
          <h3>
            Did <bdi>{names[asked]}</bdi> go down and out in one turn?
          </h3>
          <button type="button" class="button" onClick={() => count(asked, true)}>
            Yes, blind <small>{view.rules.blind_bonus} off</small>
          </button>
          <button type="button" class="button primary" onClick={() => count(asked)}>
            No
          </button>
          <button type="button" class="button quiet" onClick={() => ask(null)}>
            Back
          </button>
        </Group>
      </Settling>
    );
  }
  // An entry that is being changed stays the kind that it was.
  const offers = (verb: string) => !initial || initial.startsWith(verb);
  return (
    <div class="mayi-pad-form" data-players={names.length}>
      {offers("buy") && view.hand_rules.buys > 0 && (
        <Group class="mayi-pad-ask" label="Who bought a card?">
          <h3>Who bought a card?</h3>
          {names.map((_, seat) => (
            <button
              key={seat}
              type="button"
              class="button"
              aria-current={initial === `buy ${seat}`}
              disabled={!stale && !view.buys_left[seat]}
              onClick={() => enter(`buy ${seat}`)}
            >
              <ShortName names={names} seat={seat} />{" "}
              {!stale && <small>{counted(view.buys_left[seat] ?? 0, "buy")} left</small>}
            </button>
          ))}
        </Group>
      )}
      {offers("hand") && (
        <Group class="mayi-pad-ask" label="Who went out?">
          <h3>Who went out?</h3>
          {names.map((_, seat) => (
            <button
              key={seat}
              type="button"
              class="button primary"
              onClick={() => (view.rules.blind_bonus ? ask(seat) : count(seat))}
            >
              <ShortName names={names} seat={seat} />
            </button>
          ))}
          <button type="button" class="button quiet" onClick={() => count(null)}>
            Nobody: the cards ran out
          </button>
        </Group>
      )}
    </div>
  );
}
