import { Pip } from "../../parts/Card";
import { SUIT_NAMES } from "../../parts/cards";
import type { Contract } from "./generated";

const WORDS: Record<string, string> = { pass: "Pass", double: "Double", redouble: "Redouble" };
const SHORT: Record<string, string> = { pass: "Pass", double: "X", redouble: "XX" };

export const isBid = (call: string) => !(call in WORDS);

/** `1 heart`, `3 no trump`, `Double`. */
export function callName(call: string): string {
  const suit = SUIT_NAMES[call.slice(1)];
  const strain = call.startsWith("1") ? suit?.slice(0, -1) : suit;
  return WORDS[call] ?? `${call.charAt(0)} ${strain ?? "no trump"}`;
}

export function Strain({ strain }: { strain: string }) {
  return strain === "NT" ? <small>NT</small> : <Pip suit={strain} />;
}

/** A call as it is printed in a bidding box. It belongs on paper or ivory. */
export function Call({ call }: { call: string }) {
  return (
    <span class="bridge-call" data-call={call}>
      {SHORT[call] ?? (
        <>
          {call.charAt(0)}
          <Strain strain={call.slice(1)} />
        </>
      )}
    </span>
  );
}

export function ContractMark({ contract }: { contract: Contract }) {
  return (
    <span class="bridge-call">
      <Call call={contract.level + contract.strain} />
      {contract.doubled > 0 && <Call call={contract.doubled > 1 ? "redouble" : "double"} />}
    </span>
  );
}
