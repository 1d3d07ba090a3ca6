/** One hand of `contracts`: its melds, and the options that it may change for itself. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Group } from "../../parts/Group";
import { useTapGuard } from "../../parts/useTapGuard";
import { areUsual, type Lengths, type spelledOut, USUAL, type Written } from "./contracts";
import type { MayIRules } from "./generated";

type Hand = ReturnType<typeof spelledOut>;
type Range = [least: number, most: number];

// Where the buttons stop. The server checks the rules when they are saved.
const MOST_MELDS = 6;
const KINDS: [keyof Lengths, string, Range][] = [
  ["sets", "Set", [USUAL.sets, 4]],
  ["runs", "Run", [USUAL.runs, 13]],
];
const NUMBERS: ["deal" | "buys", string, Range][] = [
  ["deal", "Cards dealt", [3, 20]],
  ["buys", "Buys", [0, 10]],
];

/** As briefly as the server writes it, so that a hand changed back matches its preset again. */
function written({ sets, runs, deal, buys, final_discard }: Hand): Written {
  const given = Object.entries({ sets, runs, deal, buys, final_discard }).filter(([, value]) =>
    Array.isArray(value) ? value.length > 0 : value !== null && value !== undefined,
  );
  const usual = KINDS.every(([kind]) => areUsual({ sets, runs }, kind));
  return usual && given.every(([, value]) => Array.isArray(value))
    ? [sets.length, runs.length]
    : Object.fromEntries(given);
}

interface Props {
  hand: Hand;
  table: MayIRules;
  onChange: (hand: Written) => void;
}

export function HandEditor({ hand, table, onChange }: Props) {
  const melds = hand.sets.length + hand.runs.length;
  const adders = useRef<HTMLDivElement>(null);
  const change = (part: Partial<Hand>) => onChange(written({ ...hand, ...part }));
  /** A value that is the table's own follows the table's from then on. */
  const override = (key: "deal" | "buys" | "final_discard", value: number | boolean) =>
    change({ [key]: value === table[key] ? null : value });
  useTapGuard(melds);

  function remove(kind: keyof Lengths, gone: number) {
    change({ [kind]: hand[kind].filter((_, at) => at !== gone) });
    adders.current?.querySelector("button")?.focus();
  }

  return (
    <>
      {KINDS.flatMap(([kind, title, range]) =>
        hand[kind].map((length, at) => (
          <Stepper
            key={`${kind}${at}`}
            name={`${title} ${at + 1}`}
            label={`${title} of`}
            value={length}
            range={range}
            onChange={(to) => change({ [kind]: hand[kind].map((old, n) => (n === at ? to : old)) })}
          >
            <button
              type="button"
              class="button quiet icon"
              aria-label={`Remove ${title.toLowerCase()} ${at + 1}`}
              disabled={melds === 1}
              onClick={() => remove(kind, at)}
            >
              ✕
            </button>
          </Stepper>
        )),
      )}
      <div ref={adders} class="mayi-contracts-buttons">
        {KINDS.map(([kind, title]) => (
          <button
            key={kind}
            type="button"
            class="button"
            aria-disabled={melds >= MOST_MELDS}
            onClick={() => melds < MOST_MELDS && change({ [kind]: [...hand[kind], USUAL[kind]] })}
          >
            Add a {title.toLowerCase()}
          </button>
        ))}
      </div>
      {NUMBERS.map(([key, title, range]) => (
        <Stepper
          key={key}
          name={title}
          label={title}
          value={hand[key] ?? table[key]}
          range={range}
          onChange={(to) => override(key, to)}
        />
      ))}
      <label class="mayi-contracts-line">
        <span>Last card is discarded</span>
        <input
          type="checkbox"
          checked={hand.final_discard ?? table.final_discard}
          onChange={({ currentTarget }) => override("final_discard", currentTarget.checked)}
        />
      </label>
    </>
  );
}

interface StepperProps {
  /** For a screen reader. */
  name: string;
  label: string;
  value: number;
  range: Range;
  onChange: (value: number) => void;
  children?: ComponentChildren;
}

function Stepper({ name, label, value, range: [least, most], onChange, children }: StepperProps) {
  const step = (to: number, sign: string, word: string) => {
    const can = to < value ? value > least : value < most;
    return (
      <button
        type="button"
        class="button"
        aria-label={word}
        aria-disabled={!can}
        onClick={() => can && onChange(Math.max(least, Math.min(most, to)))}
      >
        {sign}
      </button>
    );
  };
  return (
    <Group class="mayi-contracts-line" label={name}>
      <span>{label}</span>
      {step(value - 1, "−", "Fewer")}
      <output>{value}</output>
      {step(value + 1, "+", "More")}
      {children}
    </Group>
  );
}
