import type { NightInfo } from "../../api/types";
import { counted, signedMoney } from "../../parts/format";
import type { Invited } from "./useInvite";

const LEADERS = 3;

interface Props {
  night: NightInfo;
  invite: Invited;
  /** How many tables are waiting for their turn on the stage. */
  unseen: number;
}

/** Under the games: the way in for a latecomer, and who is having a good night. */
export function Foot({ night, invite, unseen }: Props) {
  const staked = night.stakes !== "hidden";
  const leaders = night.ledger.balances.filter(({ cents, wins }) => (staked ? cents : wins) > 0);
  return (
    <footer class="tv-foot wood">
      {invite?.reachable && <img src={invite.qr} alt="QR code of this night's link" />}
      <p>
        Join with <span class="tv-code">{invite?.code}</span>
      </p>
      {unseen > 0 && <p>and {counted(unseen, "more table")}</p>}
      {leaders.length > 0 && (
        <p class="tv-leaders clipped">
          <span class="muted">Tonight</span>
          {leaders.slice(0, LEADERS).map(({ id, name, cents, wins }) => (
            <span key={id}>
              <bdi>{name}</bdi>{" "}
              <strong>{staked ? signedMoney(cents) : counted(wins, "win")}</strong>
            </span>
          ))}
        </p>
      )}
    </footer>
  );
}
