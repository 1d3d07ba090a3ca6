import type { GameInfo } from "../../api/types";

export function StagePage({ code }: { code: string; games: GameInfo[] }) {
  return <h1>{code}</h1>;
}
