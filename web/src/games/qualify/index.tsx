import { Chip, DENOMINATIONS } from "../../parts/Chips";
import { DiceEmblem } from "../../parts/DiceEmblem";
import { money } from "../../parts/format";
import type { GameClient } from "../screen";
import type { QualifyView } from "./generated";
import { Screen } from "./Screen";

function moveInWords(move: string): string {
  const [verb, cents] = move.split(" ");
  return verb === "bet" ? `Bet ${money(Number(cents))}` : "Roll";
}

/** The Bet button shows the player's own amount, so a bet is pointed at by its chip, or its box. */
function pointsAt(move: string): string[] {
  const [verb, cents] = move.split(" ");
  if (verb !== "bet") return [`[data-move="${verb}"]`];
  return [DENOMINATIONS.includes(Number(cents)) ? `[data-chip="${cents}"]` : ".rack input"];
}

function client(dice: number[], chip: number): GameClient<QualifyView> {
  const Emblem = () => (
    <DiceEmblem dice={dice}>
      <Chip cents={chip} />
    </DiceEmblem>
  );
  return { Screen, Emblem, moveInWords, pointsAt, rolls: (view) => view.rolls, playsBestWith: 3 };
}

export const qualify = client([6, 5], 25);
export const par = client([2, 4], 5);
