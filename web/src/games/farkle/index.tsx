import { DiceEmblem } from "../../parts/DiceEmblem";
import type { GameClient } from "../screen";
import { Screen } from "./Screen";
import type { FarkleView } from "./view";

export const farkle: GameClient<FarkleView> = {
  Screen,
  Emblem: () => <DiceEmblem dice={[1, 5, 1]} />,
  secretHands: false,
  unit: "points",
};
