/** A `hand` entry, as the form holds it. */

export const OUT = "0";

export interface HandEntry {
  /** By seat, as typed. Empty until counted. */
  figures: string[];
  out: number | null;
  blind: boolean;
}

export function readHand(entry: string): HandEntry {
  const [, ...words] = entry.split(" ");
  const notes = words.findIndex((word) => word === "out" || word === "blind");
  const figures = (notes < 0 ? words : words.slice(0, notes)).map((word) => String(Number(word)));
  const out = words[notes] === "out" ? Number(words[notes + 1]) : figures.indexOf(OUT);
  return { figures, out: out >= 0 ? out : null, blind: words.includes("blind") };
}

/** If `out` must be told apart from a player whose cards count nothing, it is named. */
export function writeHand({ figures, out, blind }: HandEntry, freeCards: boolean): string {
  const named = freeCards && figures.some((figure, seat) => figure === OUT && seat !== out);
  const notes = [named && `out ${out ?? "nobody"}`, blind && out !== null && "blind"];
  return ["hand", ...figures, ...notes.filter(Boolean)].join(" ");
}
