import type { GameInfo } from "../../api/types";
import { clients } from "../../games/registry";
import { heldSeats } from "../seating";
import type { Session } from "../table/useSession";
import { DealFile } from "./DealFile";
import { HouseRules } from "./HouseRules";
import { Invitation } from "./Invitation";
import { JoinPanel } from "./JoinPanel";
import { SeatList } from "./SeatList";
import { StartBar } from "./StartBar";
import "./lobby.css";

export interface LobbyProps {
  session: Session;
  game: GameInfo;
}

export function Lobby(props: LobbyProps) {
  const { table } = props.session;
  return (
    <>
      <div class="lobby">
        <div class="lobby-sheets">
          <div class="lobby-column">
            {heldSeats(table).length === 0 && <JoinPanel {...props} />}
            <SeatList {...props} />
            <HouseRules {...props} />
            {clients[table.game]?.dealFiles && <DealFile {...props} />}
            {table.commitment && (
              <details class="commitment fine-print">
                <summary>Fair play: the luck can be checked afterwards</summary>
                The table's secret is sealed as <code>{table.commitment}</code>
              </details>
            )}
          </div>
          <section class={`lobby-invitation panel paper stack ${table.host ? "to-send" : ""}`}>
            <h2>Scan to join</h2>
            <Invitation code={table.code} />
          </section>
        </div>
      </div>
      <StartBar {...props} />
    </>
  );
}
