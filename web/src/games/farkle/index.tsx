import { DiceEmblem } from "../../parts/DiceEmblem";
import type { GameClient } from "../screen";
import type { FarkleView } from "./generated";
import { moveInWords, pointsAt } from "./inWords";
import { Screen } from "./Screen";

export const farkle: GameClient<FarkleView> = {
  Screen,
  Emblem: () => <DiceEmblem dice={[1, 5, 1]} />,
  moveInWords,
  pointsAt,
  rolls: (view) => view.rolls,
  loadCalculator: async () => (await import("./Calculator")).Calculator,
};
