import { CardEmblem } from "../../parts/Card";
import type { GameClient } from "../screen";
import { moveInWords } from "./inWords";
import { Screen } from "./Screen";
import { contractInWords, type MayIView } from "./view";

export const mayi: GameClient<MayIView> = {
  Screen,
  Emblem: () => <CardEmblem cards={["7H", "7S", "JK"]} />,
  moveInWords,
  secretHands: true,
  unit: "points",
  lowestWins: true,
  playsBestWith: 4,
  turnDuringOffers: (view) => view.turn,
  lists: { contracts: { row: "Hand", columns: ["Sets", "Runs"], inWords: contractInWords } },
};
