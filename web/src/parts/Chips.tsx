import { useLayoutEffect } from "preact/hooks";
import { sound } from "../device/sound";
import { shownStakes } from "./format";
import "./chips.css";

/** Chips in cents, largest first. */
export const DENOMINATIONS = [100, 25, 5, 1];
const TALLEST = 6;

/** One chip seen from above, as wide as the CSS variable `--chip`. */
export function Chip({ cents }: { cents: number }) {
  return (
    <span class="chip" data-cents={cents} aria-hidden="true">
      <span>{cents < 100 || shownStakes() !== "cents" ? cents : `$${cents / 100}`}</span>
    </span>
  );
}

/** Stacks of chips, which clink as they change. It is a picture only: write the amount beside it. */
export function Chips({ cents }: { cents: number }) {
  useLayoutEffect(() => sound("clink"), [cents]);
  let left = cents;
  const stacks = DENOMINATIONS.map((value) => {
    const count = Math.floor(left / value);
    left -= count * value;
    return { value, count: Math.min(count, TALLEST) };
  }).filter((stack) => stack.count > 0);
  return (
    <span class="chips" aria-hidden="true">
      {stacks.map(({ value, count }) => (
        <span key={value} class="chip-stack">
          {Array.from({ length: count }, (_, height) => (
            <Chip key={height} cents={value} />
          ))}
        </span>
      ))}
    </span>
  );
}
