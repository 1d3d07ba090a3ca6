import type { GameInfo } from "../../api/types";

export function LearnPage({ game }: { game: GameInfo }) {
  return <h1>{game.title}</h1>;
}
