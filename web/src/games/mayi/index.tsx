import { CardEmblem } from "../../parts/Card";
import type { GameClient } from "../screen";
import { contractsInWords, type Written } from "./contracts";
import type { Lookups, MayIView } from "./generated";
import { moveInWords, pointsAt } from "./inWords";
import { Screen } from "./Screen";
import "./guided.css";

export const mayi: GameClient<MayIView, Lookups> = {
  Screen,
  Emblem: () => <CardEmblem cards={["7H", "7S", "JK"]} />,
  moveInWords,
  pointsAt,
  playsBestWith: 4,
  turnDuringOffers: (view) => view.turn,
  lists: {
    contracts: {
      inWords: (items) => contractsInWords(items as Written[]),
      loadEditor: async () => (await import("./ContractsEditor")).ContractsEditor,
    },
  },
};
