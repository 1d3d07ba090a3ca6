import { Chip } from "../../parts/Chips";
import { DiceEmblem } from "../../parts/DiceEmblem";
import { money } from "../../parts/format";
import type { GameClient } from "../screen";
import type { QualifyView } from "./generated";
import { Screen } from "./Screen";

function moveInWords(move: string): string {
  const [verb, cents] = move.split(" ");
  return verb === "bet" ? `Bet ${money(Number(cents))}` : "Roll";
}

function client(dice: number[], chip: number): GameClient<QualifyView> {
  const Emblem = () => (
    <DiceEmblem dice={dice}>
      <Chip cents={chip} />
    </DiceEmblem>
  );
  return { Screen, Emblem, moveInWords, playsBestWith: 3 };
}

export const qualify = client([6, 5], 25);
export const par = client([2, 4], 5);
