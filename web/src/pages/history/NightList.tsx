import { useState } from "preact/hooks";
import type { PastNight } from "../../api/types";
import { DeleteNight } from "../../parts/DeleteNight";
import { counted, listed } from "../../parts/format";
import { nightPath } from "../../parts/paths";
import { Link } from "../../parts/router";
import { deleteNight, getNights } from "./api";
import { GameRows } from "./GameList";
import { Paged } from "./Paged";
import { clock, longDay } from "./words";

export function NightList() {
  return (
    <Paged load={getNights} empty="No nights yet. A night keeps one ledger for all of its games.">
      {(nights) => nights.map((night) => <Night key={night.code} night={night} />)}
    </Paged>
  );
}

function Night({ night }: { night: PastNight }) {
  const { code, began, people, games: played } = night;
  const [deleted, setDeleted] = useState(false);

  if (deleted) return null;
  return (
    <section class="panel paper stack">
      <div>
        <h2>{longDay(began)}</h2>
        <p class="fine-print">
          {clock(began)} · {counted(played.length, "game")}
          {people.length > 0 && ` · ${listed(people)}`}
        </p>
        <GameRows played={played} />
      </div>
      <div class="button-row">
        <Link to={nightPath(code)} class="button">
          {played.length > 0 ? "Open the night's ledger" : "Open the night"}
        </Link>
        {played.length === 0 && (
          <DeleteNight
            code={code}
            send={() => deleteNight(code)}
            onDeleted={() => setDeleted(true)}
          />
        )}
      </div>
    </section>
  );
}
