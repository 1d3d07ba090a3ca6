import type { Stakes } from "../api/types";

const MINUS = "−";

const UNITS = { cents: "cent", chips: "chip", hidden: "point" };
let stakes: Stakes = "cents";

/** Sets how every amount on the page is written. A night's pages call this as they render. */
export function showStakesAs(chosen: Stakes): void {
  stakes = chosen;
}

export const shownStakes = () => stakes;

/** What bets are counted in: `cents`, `chips` or `points`. */
export const stakeUnit = () => `${UNITS[stakes]}s`;

/** `1,250`, or `−500` with a true minus sign. */
export function points(amount: number): string {
  return (amount < 0 ? MINUS : "") + Math.abs(amount).toLocaleString("en-US");
}

/** `25¢` under a dollar, else `$1.25`. At some nights it is `125 chips` or `125 points`. */
export function money(cents: number): string {
  const sign = cents < 0 ? MINUS : "";
  if (stakes !== "cents") return sign + counted(Math.abs(cents), UNITS[stakes]);
  const dollars = Math.floor(Math.abs(cents) / 100);
  const rest = String(Math.abs(cents) % 100);
  return dollars ? `${sign}$${points(dollars)}.${rest.padStart(2, "0")}` : `${sign}${rest}¢`;
}

/** Money won or lost: `+25¢`, `−$1.25`. */
export function signedMoney(cents: number): string {
  return (cents > 0 ? "+" : "") + money(cents);
}

export function amount(value: number, unit: "points" | "cents"): string {
  return unit === "cents" && stakes === "cents" ? money(value) : points(value);
}

/** `1 die`, `2 dice`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${points(count)} ${count === 1 ? one : many}`;
}

/** `Ann, Bo and Cy`. */
export function listed(items: string[]): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} and ${items.slice(-1).join("")}`;
}
