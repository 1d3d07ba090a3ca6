import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../parts/format";
import { Group } from "../../../parts/Group";
import { Pictured } from "../../../parts/Pictured";
import { ShortName } from "../../../parts/ShortName";
import type { PadFormProps } from "../../screen";
import { Strain } from "../Call";
import type { BridgePadView } from "../generated";
import { SEATS, STRAINS, sidesFor } from "../view";
import {
  type Deal,
  entryFor,
  isPossible,
  outcome,
  PASSED_OUT,
  readDeal,
  tricksTaken,
} from "./deal";

const LEVELS = [1, 2, 3, 4, 5, 6, 7];
const DOUBLINGS = { X: "Doubled", XX: "Redoubled" };

interface KeyProps {
  on: boolean;
  press: () => void;
  label?: string | undefined;
  disabled?: boolean;
  children: ComponentChildren;
}

function Key({ on, press, label, disabled, children }: KeyProps) {
  return (
    <button type="button" class="button" aria-pressed={on} disabled={disabled} onClick={press}>
      {label ? <Pictured name={label}>{children}</Pictured> : children}
    </button>
  );
}

/** What to tap next, or null once the deal can be scored. */
function missing(deal: Deal): string | null {
  if (!deal.level || !deal.strain) return "Tap the contract";
  if (!deal.declarer) return "Tap declarer";
  return isPossible(deal) ? null : "Check the tricks";
}

/** One deal: level, strain, declarer and "Score", with more taps only for what was unusual. */
export function Form({ view, names, initial, enter }: PadFormProps<BridgePadView>) {
  const [deal, setDeal] = useState(() => readDeal(initial));
  const change = (part: Partial<Deal>) => setDeal((now) => ({ ...now, ...part }));
  const entry = entryFor(deal);
  const taken = tricksTaken(deal);
  const worths = [...new Set(Object.values(view.honours).flatMap((each) => each ?? []))];
  const allows = (strain = "", worth = 0) => view.honours[strain]?.includes(worth) ?? true;

  function pickStrain(strain: string) {
    const stands = allows(strain, Number(deal.honours?.split(" ")[1]));
    change({ strain, honours: stands ? deal.honours : undefined });
  }

  const step = (by: number, label: string, sign: string) => {
    const margin = deal.margin + by;
    const towardsMade = Math.abs(margin) < Math.abs(deal.margin);
    return (
      <button
        type="button"
        class="button"
        disabled={!towardsMade && !isPossible({ ...deal, margin })}
        onClick={() => change({ margin })}
      >
        <Pictured name={label}>
          <span>{sign}</span>
        </Pictured>
      </button>
    );
  };

  return (
    <div class="bridge-pad-form">
      <Group class="bridge-pad-keys" label="Level">
        {LEVELS.map((level) => (
          <Key key={level} on={deal.level === level} press={() => change({ level })}>
            {level}
          </Key>
        ))}
      </Group>
      <Group class="bridge-pad-keys" label="Strain and doubling">
        {STRAINS.map((strain) => (
          <Key
            key={strain}
            on={deal.strain === strain}
            label={strain === "NT" ? "no trump" : undefined}
            press={() => pickStrain(strain)}
          >
            <Strain strain={strain} />
          </Key>
        ))}
        {Object.entries(DOUBLINGS).map(([mark, label]) => (
          <Key
            key={mark}
            on={deal.doubling === mark}
            label={label}
            press={() => change({ doubling: deal.doubling === mark ? "" : mark })}
          >
            <small class="bad">{mark}</small>
          </Key>
        ))}
      </Group>
      <Group class="bridge-pad-keys bridge-pad-words" label="Declarer">
        {SEATS.map((compass, seat) => (
          <Key
            key={compass}
            on={deal.declarer === compass.charAt(0)}
            press={() => change({ declarer: compass.charAt(0) })}
          >
            <small>{compass}</small> <ShortName names={names} seat={seat} />
          </Key>
        ))}
      </Group>
      <Group class="bridge-pad-keys bridge-pad-tricks" label="Tricks">
        {step(-1, "One trick fewer", "−1")}
        <output>
          <b class={deal.margin < 0 ? "bad" : undefined}>{outcome(deal)}</b>{" "}
          {taken !== undefined && <small>{counted(taken, "trick")}</small>}
        </output>
        {step(1, "One trick more", "+1")}
      </Group>
      {worths.length > 0 && (
        <Group class="bridge-pad-keys bridge-pad-words" label="Honours">
          {sidesFor(null).flatMap(({ label }) =>
            worths.map((worth) => {
              const honours = `${label.replace("–", "")} ${worth}`;
              return (
                <Key
                  key={honours}
                  on={deal.honours === honours}
                  disabled={!allows(deal.strain, worth)}
                  press={() => change({ honours: deal.honours === honours ? undefined : honours })}
                >
                  <small>Honours</small> <span>{`${label} ${worth}`}</span>
                </Key>
              );
            }),
          )}
        </Group>
      )}
      <div class="bridge-pad-send">
        <button type="button" class="button" onClick={() => enter(PASSED_OUT)}>
          Passed out
        </button>
        <button
          type="button"
          class="button primary"
          disabled={!entry}
          onClick={() => entry && enter(entry)}
        >
          {missing(deal) ?? "Score the deal"}
        </button>
      </div>
    </div>
  );
}
