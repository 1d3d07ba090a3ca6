/** Building a bet from chips. */

import { useState } from "preact/hooks";
import { Chip, DENOMINATIONS } from "../../parts/Chips";
import { money, shownStakes, stakeUnit } from "../../parts/format";
import { Group } from "../../parts/Group";
import type { QualifyRules } from "./generated";

const OPENING_BET = 5;

export interface Bet {
  /** What is in the amount box. */
  text: string;
  /** Null while that is not a number. The server judges the limits. */
  cents: number | null;
  type: (text: string) => void;
  add: (chip: number) => void;
  /** Keeps the amount as the suggestion for next time. */
  placed: () => void;
}

/** A seat's bet in the making. The first chip replaces the suggestion and the rest add to it. */
export function useBet(seat: number | null, limits: QualifyRules): Bet {
  const [drafts, setDrafts] = useState<Record<string, { text: string; begun: boolean }>>({});
  const within = (cents: number) =>
    String(Math.min(Math.max(cents, limits.min_bet), limits.max_bet ?? Infinity));
  const { text, begun } = drafts[String(seat)] ?? { text: within(OPENING_BET), begun: false };
  const cents = /^\d+$/.test(text.trim()) ? Number(text) : null;
  const set = (text: string, begun: boolean) =>
    setDrafts((old) => ({ ...old, [String(seat)]: { text, begun } }));
  return {
    text,
    cents,
    type: (typed) => set(typed, true),
    add: (chip) => set(within(chip + (begun ? (cents ?? 0) : 0)), true),
    placed: () => set(text, false),
  };
}

interface Props {
  bet: Bet;
  limits: QualifyRules;
  onEnter: (() => void) | undefined;
}

export function ChipRack({ bet, limits, onEnter }: Props) {
  const chips = DENOMINATIONS.filter((cents) => cents <= (limits.max_bet ?? Infinity)).reverse();
  return (
    <Group class="rack" label="Your bet">
      {chips.map((cents) => (
        <button
          key={cents}
          type="button"
          data-chip={cents}
          aria-label={`Add ${money(cents)}`}
          onClick={() => bet.add(cents)}
        >
          <Chip cents={cents} />
        </button>
      ))}
      <label>
        <input
          aria-label={`Bet in ${stakeUnit()}`}
          inputMode="numeric"
          maxLength={9}
          value={bet.text}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => bet.type(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && onEnter?.()}
        />
        {shownStakes() === "cents" && "¢"}
      </label>
    </Group>
  );
}
