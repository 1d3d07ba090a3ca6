/** Shortens names for a narrow place, so that each can still be told from the rest. */

const GAP = "…";
/** A letter with its accents, a flag, or an emoji of several parts. Firefox 115 has no Segmenter. */
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{EMod}|\u200d.)*/gsu;

export const lettersOf = (name: string): string[] => name.match(LETTER) ?? [];

/** The parts of a name that are kept. Something is left out between each and the next. */
type Pieces = string[];

/** The ways to write a name in `room` letters, the most natural first. */
function* waysToCut(letters: string[], room: number): Generator<Pieces> {
  const part = (from: number, to?: number) => letters.slice(from, to).join("").trim();
  const kept = room - 1;
  yield [part(0, kept), ""];
  for (let tail = Math.max(1, Math.floor(kept / 2)); tail < kept; tail++) {
    yield [part(0, kept - tail), part(-tail)];
  }
  // Some names differ only in the middle.
  const head = Math.max(1, Math.floor((room - 2) / 2));
  const middle = room - 2 - head;
  for (let from = head + 1; middle > 0 && from + middle < letters.length; from++) {
    yield [part(0, head), part(from, from + middle), ""];
  }
}

function couldBe(pieces: Pieces, name: string): boolean {
  const pattern = pieces.map((piece) => piece.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join(".*");
  return new RegExp(`^${pattern}$`, "isu").test(name);
}

/** One of `names` in at most `room` letters, written so that it could be none of the others. */
export function shortName(names: string[], index: number, room: number): string {
  const name = names[index] ?? "";
  const letters = lettersOf(name);
  const most = Math.max(2, Math.floor(room));
  if (letters.length <= most) return name;
  const others = names.filter((_, each) => each !== index);
  const isOwn = (pieces: Pieces) => !others.some((other) => couldBe(pieces, other));

  const [firstWord = ""] = name.split(" ");
  const { length } = lettersOf(firstWord);
  if (length > 2 && length <= most && isOwn([firstWord, ""])) return firstWord;
  for (const pieces of waysToCut(letters, most)) if (isOwn(pieces)) return pieces.join(GAP);
  const place = String(index + 1);
  return letters.slice(0, Math.max(0, most - place.length)).join("") + place;
}

/** Christopher, Christine and Christina in six letters are Chr…er, Chr…ne and Chr…na. */
export function shortNames(names: string[], room: number): string[] {
  return names.map((_, index) => shortName(names, index, room));
}
