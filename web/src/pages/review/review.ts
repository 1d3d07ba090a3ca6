import type { GameInfo, Outline, Snapshot, Verdict } from "../../api/types";
import type { GameClient } from "../../games/screen";
import { money, shownStakes, stakeUnit } from "../../parts/format";
import type { Gathered } from "./useFindings";

/** What every part of the review page is given. */
export interface Review extends Outline, Gathered {
  table: Snapshot;
  game: GameInfo;
  /** A game that is only a pad has none. */
  client: GameClient<unknown> | undefined;
  names: string[];
  /** The moment on show. */
  at: number;
  goTo: (moment: number) => void;
}

export const percent = (chance: number) => `${Math.round(chance * 100)}%`;

export function cost({ loss, best }: Verdict, unit: Outline["unit"]): string {
  if (loss === null) return "The coach disagrees";
  const scaled = unit === "chance" ? loss * 100 : loss;
  const figure = Number(scaled.toFixed(scaled < 10 ? 1 : 0));
  const about = best?.exact ? "" : "about ";
  if (unit === "chance") return `Cost ${about}${figure}% of a win`;
  if (unit === "points") return `Cost ${about}${figure} ${figure === 1 ? "point" : "points"}`;
  if (shownStakes() !== "cents") return `Cost ${about}${figure} ${stakeUnit()} on average`;
  return `Cost ${about}${figure < 100 ? `${figure}¢` : money(figure)} on average`;
}
