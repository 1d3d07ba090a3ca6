import { Chip } from "../../parts/Chips";
import { DiceEmblem } from "../../parts/DiceEmblem";
import type { GameClient } from "../screen";
import { Screen } from "./Screen";
import type { QualifyView } from "./view";

function client(dice: number[], chip: number): GameClient<QualifyView> {
  const Emblem = () => (
    <DiceEmblem dice={dice}>
      <Chip cents={chip} />
    </DiceEmblem>
  );
  return { Screen, Emblem, secretHands: false, unit: "cents" };
}

export const qualify = client([6, 5], 25);
export const par = client([2, 4], 5);
