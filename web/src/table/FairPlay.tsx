import { getProof } from "../api/routes";
import type { Proof } from "../api/types";
import { keptTable } from "../device/memory";
import { Loaded } from "../parts/Loaded";
import { useFetched } from "../parts/useFetched";
import type { Session } from "../session/useSession";

export function FairPlay({ session }: { session: Session }) {
  const { code, status } = session.table;
  const fetched = useFetched(() => getProof(code), [status]);
  return (
    <Loaded from={fetched}>
      {(proof) =>
        proof ? (
          <Checks code={code} proof={proof} />
        ) : (
          <p>This game's dice or cards were not drawn here, so there is nothing to check.</p>
        )
      }
    </Loaded>
  );
}

function Checks({ code, proof }: { code: string; proof: Proof }) {
  const { promised, seed } = keptTable(code);
  const when = promised?.beforePlay ? "before play" : "when it arrived, after play had begun";
  return (
    <div class="stack fair-play">
      <p>
        Every roll and shuffle comes from a secret that the table chose before play, mixed with
        random seeds from the players' devices.
      </p>
      <h3>The commitment: the secret's fingerprint</h3>
      <code>{proof.commitment}</code>
      {promised?.commitment === proof.commitment ? (
        <p class="good">✓ It is the one that this device saw {when}.</p>
      ) : (
        <p class="bad">✗ It is not the one that this device first saw: {promised?.commitment}</p>
      )}
      {seed && proof.seeds.includes(seed) ? (
        <p class="good">✓ This device's seed is in the mix.</p>
      ) : (
        <p>
          {seed ? "This device's seed is not in the mix." : "This device gave no seed."} Seeds from
          other devices: {proof.seeds.length}.
        </p>
      )}
      <h3>The secret</h3>
      {proof.secret ? <code>{proof.secret}</code> : <p>It is revealed when the game is over.</p>}
      <h3>Check it yourself</h3>
      <p>After the game, download the record from “Export or print” in the menu, and run:</p>
      <code>gamenight verify RECORD.json</code>
      <p class="fine-print">
        That shows that no die or card was changed. Whoever runs the server could still have looked
        at the cards.
      </p>
    </div>
  );
}
