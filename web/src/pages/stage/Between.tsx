import type { NightInfo } from "../../api/types";
import { Avatar } from "../../parts/Avatar";
import { counted, listed, signedMoney } from "../../parts/format";
import { ShortName } from "../../parts/ShortName";
import { Fit } from "./Fit";
import type { Invited } from "./useInvite";
import "./between.css";

interface Props {
  night: NightInfo;
  invite: Invited;
}

/** Between games: the way in, who is here, and how the night stands. */
export function Between({ night, invite }: Props) {
  const { people, ledger } = night;
  const next = ledger.games.filter(({ status }) => status === "lobby").pop();
  return (
    <main class="tv-between">
      <h1>Game Night</h1>
      <section class="tv-join paper">
        <h2>Scan to join</h2>
        {invite && (
          <>
            <img src={invite.qr} alt="QR code of this night's link" />
            {invite.reachable ? (
              <p>
                or open <strong>{new URL(invite.url).host}</strong> and type
              </p>
            ) : (
              <p class="bad">Phones cannot reach it yet. The night’s page says why.</p>
            )}
            <p class="tv-code">{invite.code}</p>
          </>
        )}
      </section>
      <section class="tv-here">
        <h2>{people.length > 0 ? "Who is here" : "Come and take a seat"}</h2>
        <Fit inputs={[people]}>
          {people.length === 0 && <Crowd />}
          <ul class="bare-list">
            {people.map(({ id, name, look }, place) => (
              <li key={id}>
                <Avatar seat={place} name={name} bot={false} look={look} />
                <ShortName names={people.map((each) => each.name)} seat={place} />
              </li>
            ))}
          </ul>
        </Fit>
        <p class="tv-next">
          {next
            ? `Next: ${next.title}${next.players.length > 0 ? `, with ${listed(next.players)}` : ""}`
            : `${night.room.host_name ?? "The host"} picks the next game`}
        </p>
      </section>
      {ledger.balances.length > 0 && <Standings night={night} />}
    </main>
  );
}

/** Some company until the first guest comes. */
function Crowd() {
  return (
    <ul class="tv-crowd bare-list" aria-hidden="true">
      {(["fox", "owl", "frog", "panda", "lion", "octopus", "cat", "penguin"] as const).map(
        (avatar, seat) => (
          <li key={avatar}>
            <Avatar seat={seat} name="" bot={false} look={{ avatar, colour: null }} />
          </li>
        ),
      )}
    </ul>
  );
}

function Standings({ night }: { night: NightInfo }) {
  const { balances } = night.ledger;
  const names = balances.map(({ name }) => name);
  const everyone = [...night.people, ...night.gone_home];
  return (
    <section class="tv-standings paper">
      <h2>Tonight so far</h2>
      <Fit inputs={[balances]}>
        <ol class="bare-list">
          {balances.map(({ id, name, wins, cents }, place) => {
            const person = everyone.find((each) => each.id === id);
            const staked = night.stakes !== "hidden";
            return (
              <li key={id}>
                <Avatar seat={place} name={name} bot={!person} look={person?.look} />
                <div>
                  <ShortName names={names} seat={place} />
                  {(wins > 0 || !staked) && <span class="muted">{counted(wins, "win")}</span>}
                </div>
                {staked && <strong class={cents < 0 ? "bad" : "good"}>{signedMoney(cents)}</strong>}
              </li>
            );
          })}
        </ol>
      </Fit>
    </section>
  );
}
