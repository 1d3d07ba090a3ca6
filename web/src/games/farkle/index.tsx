import { DiceEmblem } from "../../parts/DiceEmblem";
import type { GameClient } from "../screen";
import type { FarkleView } from "./generated";
import { Screen } from "./Screen";

function moveInWords(move: string): string {
  const [verb, ...dice] = move.split(" ");
  if (verb === "keep") return `Keep ${dice.join(" ")}`;
  return verb === "bank" ? "Stop and score" : "Roll";
}

export const farkle: GameClient<FarkleView> = {
  Screen,
  Emblem: () => <DiceEmblem dice={[1, 5, 1]} />,
  moveInWords,
  loadCalculator: async () => (await import("./Calculator")).Calculator,
};
