import { useState } from "preact/hooks";
import { counted } from "../../../parts/format";
import { Group } from "../../../parts/Group";
import { Settling } from "../../../parts/Settling";
import { ShortName } from "../../../parts/ShortName";
import type { PadFormProps } from "../../screen";
import type { MayIPadView } from "../generated";
import { Count } from "./Count";

/** While a hand is played, a tap for each buy. Saying who went out begins the count. */
export function Form({ view, names, initial, stale, enter }: PadFormProps<MayIPadView>) {
  const [verb, ...words] = initial?.split(" ") ?? [];
  const [counting, setCounting] = useState(verb === "hand" ? words : null);

  function wentOut(out: number | null) {
    setCounting(names.map((_, seat) => (seat === out ? "0" : "")));
  }

  if (counting) {
    return (
      <Settling>
        <Count
          view={view}
          names={names}
          start={counting}
          back={() => setCounting(null)}
          done={(points) => enter(`hand ${points.join(" ")}`)}
        />
      </Settling>
    );
  }
  return (
    <div class="mayi-pad-form" data-players={names.length}>
      {view.rules.buys > 0 && (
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
      {verb !== "buy" && (
        <Group class="mayi-pad-ask" label="Who went out?">
          <h3>Who went out?</h3>
          {names.map((_, seat) => (
            <button key={seat} type="button" class="button primary" onClick={() => wentOut(seat)}>
              <ShortName names={names} seat={seat} />
            </button>
          ))}
          <button type="button" class="button quiet" onClick={() => wentOut(null)}>
            Nobody: the cards ran out
          </button>
        </Group>
      )}
    </div>
  );
}
