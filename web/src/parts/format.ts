const MINUS = "−";

/** `1,250`, or `−500` with a true minus sign. */
export function points(amount: number): string {
  return (amount < 0 ? MINUS : "") + Math.abs(amount).toLocaleString("en-US");
}

/** `25¢` under a dollar, else `$1.25`. */
export function money(cents: number): string {
  const sign = cents < 0 ? MINUS : "";
  const dollars = Math.floor(Math.abs(cents) / 100);
  const rest = String(Math.abs(cents) % 100);
  return dollars ? `${sign}$${points(dollars)}.${rest.padStart(2, "0")}` : `${sign}${rest}¢`;
}

/** Money won or lost: `+25¢`, `−$1.25`. */
export function signedMoney(cents: number): string {
  return (cents > 0 ? "+" : "") + money(cents);
}

export function amount(value: number, unit: "points" | "cents"): string {
  return unit === "cents" ? money(value) : points(value);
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
