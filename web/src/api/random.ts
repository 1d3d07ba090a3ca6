/** Unlike `randomUUID`, `getRandomValues` is there on plain HTTP. */
export function randomHex(bytes: number): string {
  const drawn = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(drawn, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const randomId = () => randomHex(12);
