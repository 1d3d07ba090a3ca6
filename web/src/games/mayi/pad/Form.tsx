import { useEffect, useState } from "preact/hooks";
import { counted } from "../../../parts/format";
import { Group } from "../../../parts/Group";
import type { PadFormProps } from "../../screen";
import { Count } from "./Count";
import type { MayIPadView } from "./view";

/** The buttons rest this long after an entry, so that a double tap is not a second buy. */
const REST_MS = 450;

/** While a hand is played, a tap for each buy. Saying who went out begins the count. */
export function Form({ view, names, initial, stale, enter }: PadFormProps<MayIPadView>) {
  const [verb, ...words] = initial?.split(" ") ?? [];
  const [counting, setCounting] = useState(verb === "hand" ? words : null);
  const [phase, setPhase] = useState<"ready" | "sending" | "resting">("ready");
  const busy = phase !== "ready";

  useEffect(() => {
    if (phase !== "resting") return;
    const timer = setTimeout(() => setPhase("ready"), REST_MS);
    return () => clearTimeout(timer);
  }, [phase]);

  async function send(entry: string) {
    if (busy) return;
    setPhase("sending");
    const taken = await enter(entry);
    if (taken && !initial) setCounting(null);
    setPhase(taken ? "resting" : "ready");
  }

  function wentOut(out: number | null) {
    if (!busy) setCounting(names.map((_, seat) => (seat === out ? "0" : "")));
  }

  if (counting) {
    return (
      <Count
        view={view}
        names={names}
        start={counting}
        busy={busy}
        back={() => setCounting(null)}
        done={(points) => send(`hand ${points.join(" ")}`)}
      />
    );
  }
  return (
    <div class="mayi-pad-form" data-players={names.length}>
      {view.rules.buys > 0 && (
        <Group class="mayi-pad-ask" label="Who bought a card?">
          <h3>Who bought a card?</h3>
          {names.map((name, seat) => (
            <button
              key={seat}
              type="button"
              class="button"
              aria-current={initial === `buy ${seat}`}
              aria-disabled={busy}
              disabled={!stale && !view.buys_left[seat]}
              onClick={() => send(`buy ${seat}`)}
            >
              <bdi class="clipped">{name}</bdi>{" "}
              {!stale && <small>{counted(view.buys_left[seat] ?? 0, "buy")} left</small>}
            </button>
          ))}
        </Group>
      )}
      {verb !== "buy" && (
        <Group class="mayi-pad-ask" label="Who went out?">
          <h3>Who went out?</h3>
          {names.map((name, seat) => (
            <button
              key={seat}
              type="button"
              class="button primary"
              aria-disabled={busy}
              onClick={() => wentOut(seat)}
            >
              <bdi class="clipped">{name}</bdi>
            </button>
          ))}
          <button
            type="button"
            class="button quiet"
            aria-disabled={busy}
            onClick={() => wentOut(null)}
          >
            Nobody: the cards ran out
          </button>
        </Group>
      )}
    </div>
  );
}
