import { listed } from "../../parts/format";

const COUNTS = ["", "", "two", "three", "four", "five", "six"];

/** `the 1`, or `three 4s and the 5`: a bare figure could be read as a count. */
function diceInWords(dice: string[]): string {
  const faces = [...new Set(dice)].sort();
  if (faces.length === 6) return "the straight";
  if (faces.length === 5) {
    const sixth = dice.find((face, place) => dice.indexOf(face) < place);
    return `the short straight${sixth ? ` and the ${sixth}` : ""}`;
  }
  return listed(
    faces.map((face) => {
      const count = dice.filter((each) => each === face).length;
      return count === 1 ? `the ${face}` : `${COUNTS[count]} ${face}s`;
    }),
  );
}

export function moveInWords(move: string): string {
  const [verb, ...dice] = move.split(" ");
  if (verb === "keep") return `Keep ${diceInWords(dice)}`;
  if (verb === "piggyback") return "Piggyback";
  return verb === "bank" ? "Stop and score" : "Roll";
}

export function pointsAt(move: string): string[] {
  const [verb, ...dice] = move.split(" ");
  return verb === "keep" ? dice.map((face) => `[data-face="${face}"]`) : [`[data-move="${verb}"]`];
}
