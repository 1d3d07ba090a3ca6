import { useState } from "preact/hooks";
import { uiNight } from "../../api/routes";
import type { GameInfo, NightInfo, RoomAction } from "../../api/types";
import { Dialog } from "../../parts/Dialog";
import { listed, showStakesAs } from "../../parts/format";
import { InFront } from "../../parts/InFront";
import { Invitation } from "../../parts/Invitation";
import { Notice } from "../../parts/Notice";
import { LessonPanel } from "../../rules/LessonLinks";
import { ClaimSlip } from "../../session/ClaimSlip";
import { TakeBackSlip, TakeOverSlip } from "../../session/HostSlips";
import { act } from "./api";
import { Ending } from "./Ending";
import { LedgerSheet } from "./LedgerSheet";
import { NextGame } from "./NextGame";
import { NightFrame } from "./NightFrame";
import { NightSettings } from "./NightSettings";
import { People } from "./People";
import { RecapSheet } from "./RecapSheet";
import { SoFar } from "./SoFar";
import { Television } from "./Television";
import { UnderWay } from "./UnderWay";
import { useNight } from "./useNight";
import { Welcome } from "./Welcome";

export function NightPage({ code, games }: { code: string; games: GameInfo[] }) {
  const { night, link, refusal } = useNight(code);
  const [inviting, setInviting] = useState(false);
  if (link === "gone") {
    return (
      <Notice title="No such night" wayHome>
        <p>{night ? "This night has been deleted." : "Check the link, or ask for the code."}</p>
      </Notice>
    );
  }
  if (!night) {
    if (link !== "lost") return <div class="page felt" />;
    return (
      <Notice title="No answer" wayHome>
        <p>{refusal || "Check the Wi-Fi. This page keeps trying."}</p>
      </Notice>
    );
  }

  showStakesAs(night.stakes);
  const room = { room: night.room, send: (action: RoomAction) => act(code, action) };
  const invitation = <Invitation code={code} route={uiNight(code)} what="night" />;
  const invite = (
    <button type="button" class="button quiet" onClick={() => setInviting(true)}>
      Invite
    </button>
  );
  const pinned = (
    <>
      <div class="asks" aria-live="polite">
        <InFront>
          <ClaimSlip {...room} />
        </InFront>
        <TakeBackSlip {...room} />
        <TakeOverSlip {...room} hostAwayIn={night.host_away_in} />
      </div>
      <div class="link-state" role="status">
        {link === "lost" && <p class="tag brass">Reconnecting… {refusal}</p>}
      </div>
    </>
  );
  return (
    <NightFrame title="Our night" beside={invite} pinned={pinned}>
      {night.room.ended && <RecapSheet night={night} />}
      <div class="night-column">
        <Welcome night={night} />
        {night.host && night.ledger.games.length === 0 && (
          <section class="panel paper stack">
            <h2>Scan to join</h2>
            {invitation}
            <p class="fine-print">{arrivals(night)} When everyone is in, start a game below.</p>
          </section>
        )}
        <UnderWay night={night} games={games} />
        {night.host && <NextGame night={night} games={games} />}
      </div>
      <LedgerSheet night={night} />
      <div class="night-column">
        <People night={night} games={games} />
        <LessonPanel games={games} />
        <SoFar night={night} games={games} />
        <Ending night={night} />
        <Television code={code} />
        <NightSettings night={night} />
      </div>
      {inviting && (
        <Dialog title="Scan to join" onClose={() => setInviting(false)}>
          {invitation}
        </Dialog>
      )}
    </NightFrame>
  );
}

function arrivals({ people }: NightInfo): string {
  return people.length > 0 ? `So far: ${listed(people.map(({ name }) => name))}.` : "";
}
