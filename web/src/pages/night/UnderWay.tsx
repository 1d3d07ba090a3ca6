import { useState } from "preact/hooks";
import { sendAction } from "../../api/routes";
import type { NightGame } from "../../api/types";
import { tokensFor } from "../../device/identity";
import { startUnseen } from "../../device/seeding";
import { Confirm } from "../../parts/Confirm";
import { Dialog } from "../../parts/Dialog";
import { listed } from "../../parts/format";
import { Settling } from "../../parts/Settling";
import { useAttempt } from "../../parts/useAttempt";
import { titleOf } from "../../session/title";
import { everyone, type NightProps } from "./night";
import { enter } from "./useNight";

/** Every table and pad that is not over, this device's first. */
export function UnderWay({ night, games }: NightProps) {
  const isNext = ({ code }: NightGame) => Number(code === night.next);
  const going = night.ledger.games
    .filter(({ status }) => status !== "over")
    .sort((a, b) => isNext(b) - isNext(a));
  if (going.length === 0) return null;
  return (
    <ul class="stack bare-list" aria-label="Under way">
      {going.map((game) => (
        <TableCard key={game.code} night={night} games={games} game={game} />
      ))}
    </ul>
  );
}

function TableCard({ night, games, game }: NightProps & { game: NightGame }) {
  const { code, mode, status, players } = game;
  const [ending, setEnding] = useState(false);
  const { attempt } = useAttempt();
  const title = titleOf(games, game);
  const lobby = status === "lobby";
  const keeper = everyone(night).find(({ id }) => id === night.keepers[code]);
  const keeps = mode === "pad" && (keeper ? keeper.you : night.host);
  const seated = everyone(night).filter(({ you, table }) => you && table === code);
  const borrowers = seated.filter(({ has_device }) => !has_device && mode === "table");
  const ours = keeps || seated.length > 0;
  const fewest = games.find(({ name }) => name === game.game)?.fewest ?? 0;
  const needsBots = mode === "table" && players.length < fewest;

  return (
    <li
      class={ours ? "night-table ours panel paper" : "night-table panel paper"}
      aria-label={title}
    >
      <h2>
        {title} <span class="tag brass">{lobby ? "Not started" : "Under way"}</span>
      </h2>
      <p>{listed(players) || "Nobody is seated."}</p>
      {keeper && <p class="fine-print">{keeper.name} keeps the score.</p>}
      {borrowers.length > 0 && (
        <p class="fine-print">
          Playing on this device: {listed(borrowers.map(({ name }) => name))}.
        </p>
      )}
      <div class="button-row">
        <Settling after={status}>
          <button
            type="button"
            class={ours ? "button primary" : "button"}
            onClick={() => enter(night, code)}
          >
            {keeps ? "Open the pad" : ours ? "Go to your table" : lobby ? "Open" : "Watch"}
          </button>
          {night.host && lobby && (
            <button
              type="button"
              class="button"
              onClick={() => attempt(() => startUnseen(code, needsBots ? "casual" : null))}
            >
              {needsBots ? "Start with bots" : "Start"}
            </button>
          )}
          {night.host && (
            <button type="button" class="button quiet" onClick={() => setEnding(true)}>
              {lobby ? "Clear away" : "Abandon"}
            </button>
          )}
        </Settling>
      </div>
      {ending && (
        <Dialog
          key={status}
          title={lobby ? `Clear away ${title}?` : `Abandon ${title}?`}
          onClose={() => setEnding(false)}
        >
          <Confirm
            yes={lobby ? "Yes, clear it away" : "Yes, abandon it"}
            no="Keep it"
            onYes={() => sendAction(code, tokensFor(code), { type: "abandon" })}
            onClose={() => setEnding(false)}
          >
            <p>
              {lobby
                ? "It has not started. Its people will be free for another game."
                : `It ends now for ${listed(players)}, and cannot be taken up again. Nobody wins or pays.`}
            </p>
          </Confirm>
        </Dialog>
      )}
    </li>
  );
}
