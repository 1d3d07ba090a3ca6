import { useState } from "preact/hooks";
import type { Ledger, NightInfo } from "../../api/types";
import { Dialog } from "../../parts/Dialog";
import { counted, money, signedMoney } from "../../parts/format";
import { PersonAvatar } from "./PersonAvatar";

export function LedgerSheet({ night }: { night: NightInfo }) {
  const { ledger, stakes } = night;
  const [settling, setSettling] = useState(false);
  const staked = stakes !== "hidden";
  if (ledger.balances.length === 0) return null;
  return (
    <section class="night-column panel paper">
      <div class="night-heading">
        <h2>{staked ? "The ledger" : "Tonight's wins"}</h2>
        {staked && (
          <button type="button" class="button" onClick={() => setSettling(true)}>
            Settle up
          </button>
        )}
      </div>
      <ol class="night-rows bare-list" aria-label="Ledger">
        {ledger.balances.map(({ id, name, games, wins, cents }) => (
          <li key={id}>
            <PersonAvatar night={night} id={id} />
            <span class="night-words">
              <strong>{name}</strong>
              <span class="fine-print">
                {counted(games, "game")}
                {staked && `, ${counted(wins, "win")}`}
              </span>
            </span>
            <span class={`night-amount ${cents < 0 ? "bad" : "good"}`}>
              {staked ? signedMoney(cents) : counted(wins, "win")}
            </span>
          </li>
        ))}
      </ol>
      {staked && settling && (
        <Dialog title="Settle up" onClose={() => setSettling(false)}>
          <Payments ledger={ledger} />
        </Dialog>
      )}
    </section>
  );
}

function summary({ payments, fewest }: Ledger): string {
  if (payments.length === 0) return "Everyone is square.";
  if (payments.length === 1) return "One payment will square everyone.";
  const many = counted(payments.length, "payment");
  return fewest
    ? `${many} will square everyone, and no fewer can.`
    : `${many} will square everyone. With so many people, a slightly shorter list may exist.`;
}

function Payments({ ledger }: { ledger: Ledger }) {
  const nameOf = (party: string) => ledger.balances.find(({ id }) => id === party)?.name;
  const unfinished = ledger.games.filter(({ status }) => status === "playing").length;
  return (
    <div class="stack">
      <p>{summary(ledger)}</p>
      <ul class="night-rows bare-list" aria-label="Payments">
        {ledger.payments.map(({ payer, payee, cents }, at) => (
          <li key={at}>
            <span class="night-payment">
              <strong>{nameOf(payer)}</strong> pays <strong>{nameOf(payee)}</strong>{" "}
            </span>
            <span class="night-amount">{money(cents)}</span>
          </li>
        ))}
      </ul>
      {unfinished > 0 && <p>This leaves out {counted(unfinished, "unfinished game")}.</p>}
      <p class="fine-print">Game Night only keeps count. It moves no money.</p>
    </div>
  );
}
