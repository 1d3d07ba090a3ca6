import { useState } from "preact/hooks";
import type { GameInfo } from "../api/types";
import { Dialog } from "../parts/Dialog";
import { listed, showStakesAs } from "../parts/format";
import { Icon } from "../shell/Icon";
import { Invitation } from "../shell/lobby/Invitation";
import { NameForm } from "../shell/lobby/NameForm";
import {
  keepNightTokens,
  keptNight,
  noteNight,
  rememberedName,
  rememberName,
} from "../shell/memory";
import { Notice } from "../shell/Notice";
import { useAttempt } from "../shell/useAttempt";
import { joinNight, type Played, setStakes, uiNight } from "./api";
import { LatestKnocks } from "./LatestKnocks";
import { LedgerSheet } from "./LedgerSheet";
import { NextGame } from "./NextGame";
import { NightFrame } from "./NightFrame";
import { People } from "./People";
import { StakesField } from "./StakesField";
import { useNight, type Visit } from "./useNight";

export function NightPage({ code, games }: { code: string; games: GameInfo[] }) {
  const { visit, problem, gone } = useNight(code);
  const [inviting, setInviting] = useState(false);
  const [sittingOut, setSittingOut] = useState(() => keptNight(code).sittingOut ?? []);
  const { attempt } = useAttempt();
  if (gone || (problem && !visit)) {
    return (
      <Notice title={gone ? "No such night" : "No answer"} wayHome>
        <p>{problem}</p>
      </Notice>
    );
  }
  if (!visit) return <div class="page felt" />;

  const { night, send } = visit;
  showStakesAs(night.stakes);
  const played = [...night.ledger.games].reverse();
  const current = played[0]?.status === "over" ? undefined : played[0];
  const invitation = <Invitation code={code} route={uiNight(code)} what="night" />;
  const row = (game: Played) => <GameButton visit={visit} games={games} played={game} />;

  function sitOut(names: string[]) {
    setSittingOut(names);
    noteNight(code, { sittingOut: names });
  }

  const invite = (
    <button type="button" class="button quiet" onClick={() => setInviting(true)}>
      Invite
    </button>
  );
  return (
    <NightFrame title="Our night" beside={invite}>
      <div class="link-state" role="status">
        {problem && <p class="tag brass">Reconnecting… {problem}</p>}
      </div>
      <div class="night-column">
        {night.host && played[0] && <LatestKnocks night={code} code={played[0].code} />}
        {!night.host && !night.people.some(({ you }) => you) && <Join visit={visit} />}
        {current && <div class="night-current panel brass">{row(current)}</div>}
        {night.host && played.length === 0 && (
          <section class="panel paper stack">
            <h2>Scan to join</h2>
            {invitation}
            <p class="fine-print">When everyone is in, choose the first game on this page.</p>
          </section>
        )}
        {!night.host && !current && (
          <p class="panel">When the host starts a game, this screen will follow.</p>
        )}
        <LedgerSheet night={night} />
        {night.host && played.length > 0 && <NextGame {...{ visit, games, sittingOut }} />}
      </div>
      <div class="night-column">
        <People visit={visit} sittingOut={sittingOut} onSitOut={sitOut} />
        {night.host && played.length === 0 && <NextGame {...{ visit, games, sittingOut }} />}
        {played.some((game) => game !== current) && (
          <section class="panel paper stack">
            <h2>Played so far</h2>
            <ul class="night-rows bare-list" aria-label="Played">
              {played.map((game) => game !== current && <li key={game.code}>{row(game)}</li>)}
            </ul>
          </section>
        )}
        {night.host && (
          <div class="panel paper">
            <StakesField
              stakes={night.stakes}
              onChoose={(to) => attempt(() => send((_, tokens) => setStakes(code, tokens, to)))}
            />
          </div>
        )}
      </div>
      {inviting && (
        <Dialog title="Scan to join" onClose={() => setInviting(false)}>
          {invitation}
        </Dialog>
      )}
    </NightFrame>
  );
}

function Join({ visit: { night, send, enter } }: { visit: Visit }) {
  const latest = night.ledger.games[night.ledger.games.length - 1];
  const unclaimed = night.people.filter((person) => !person.has_device).map(({ name }) => name);
  const join = (name: string) =>
    send(async (code) => {
      keepNightTokens(code, [(await joinNight(code, name)).token]);
      rememberName(name);
    });
  return (
    <section class="panel paper stack">
      <h2>Join the night</h2>
      <NameForm label="Your name" verb="Join" initial={rememberedName()} submit={join} />
      {unclaimed.length > 0 && (
        <p class="fine-print">
          The host has put down {listed(unclaimed)}. If that is you, use the same name.
        </p>
      )}
      {latest && (
        <button type="button" class="button quiet" onClick={() => enter(latest.code)}>
          I was playing on another device
        </button>
      )}
    </section>
  );
}

function outcome({ status, winners, players }: Played): string {
  if (status === "lobby") return "Not started";
  if (status === "playing") return `Under way: ${listed(players)}`;
  return winners.length > 0 ? `${listed(winners)} won` : "Nobody won";
}

function GameButton(props: { visit: Visit; games: GameInfo[]; played: Played }) {
  const { code, game, mode } = props.played;
  return (
    <button type="button" class="night-game" onClick={() => props.visit.enter(code)}>
      <span class="night-words">
        <strong>
          {props.games.find(({ name }) => name === game)?.title}
          {mode === "pad" && " score pad"}
        </strong>
        <span class="fine-print clipped">{outcome(props.played)}</span>
      </span>
      <Icon name="next" />
    </button>
  );
}
