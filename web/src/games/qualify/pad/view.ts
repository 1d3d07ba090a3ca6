/** The bet, the total and any matches. */
export const numbersOf = (entry: string) => entry.split(" ").slice(1).map(Number);
