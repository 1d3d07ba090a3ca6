import type { GameInfo } from "../../api/types";
import { Course } from "./Course";
import { FromNight, FromTable, fromHome } from "./origin";
import "../../table/table.css";
import "./learn.css";

/** `?table=CODE` or `?night=CODE` says where the learner is waiting. */
export function LearnPage({ game }: { game: GameInfo }) {
  const query = new URLSearchParams(location.search);
  const codeOf = (place: string) => /^[A-Z]+$/.exec(query.get(place)?.toUpperCase() ?? "")?.[0];
  const [table, night] = [codeOf("table"), codeOf("night")];
  if (table) {
    return (
      <FromTable code={table} game={game}>
        {(origin) => <Course game={game} origin={origin} />}
      </FromTable>
    );
  }
  if (night) {
    return <FromNight code={night}>{(origin) => <Course game={game} origin={origin} />}</FromNight>;
  }
  return <Course game={game} origin={fromHome()} />;
}
