import { useState } from "preact/hooks";
import { Action } from "../../parts/Action";
import { Group } from "../../parts/Group";
import { Pictured } from "../../parts/Pictured";
import { Call, callName, isBid, Strain } from "./Call";
import { STRAINS } from "./view";

const LEVELS = ["1", "2", "3", "4", "5", "6", "7"];

interface Props {
  moves: string[];
  chosen: string | null;
  onChoose: (call: string | null) => void;
  onCall: (call: string) => void;
}

/** A call is chosen, and then made with another button, so that no slip of the thumb is final. */
export function BiddingBox({ moves, chosen, onChoose, onCall }: Props) {
  const [level, setLevel] = useState<string | null>(null);
  const bids = moves.filter(isBid);
  /** With no level picked, each strain offers its cheapest bid. */
  const bidIn = (strain: string, at: string | null) =>
    bids.find((bid) => bid.slice(1) === strain && bid.startsWith(at ?? ""));
  const chosenBid = chosen && isBid(chosen) ? chosen : null;

  function pickLevel(picked: string) {
    setLevel(picked);
    onChoose((chosenBid && bidIn(chosenBid.slice(1), picked)) ?? null);
  }

  const key = (call: string) => (
    <button
      type="button"
      class="button"
      data-call={call}
      aria-pressed={call === chosen}
      aria-disabled={!moves.includes(call)}
      onClick={() => moves.includes(call) && onChoose(call)}
    >
      <Pictured name={callName(call)}>
        <Call call={call} />
      </Pictured>
    </button>
  );

  const verb = chosenBid ? "Bid " : "";
  return (
    <>
      <Group class="bridge-box" label="Bidding box">
        {LEVELS.map((each) => {
          const open = bids.some((bid) => bid.startsWith(each));
          return (
            <button
              key={each}
              type="button"
              class="button"
              data-level={each}
              aria-label={`Level ${each}`}
              aria-pressed={each === (chosenBid?.charAt(0) ?? level)}
              aria-disabled={!open}
              onClick={() => open && pickLevel(each)}
            >
              {each}
            </button>
          );
        })}
        {STRAINS.map((strain) => {
          const bid = bidIn(strain, level);
          return bid ? (
            key(bid)
          ) : (
            <span class="button" aria-disabled="true" aria-hidden="true">
              <Strain strain={strain} />
            </span>
          );
        })}
        {key(moves.includes("redouble") ? "redouble" : "double")}
        {key("pass")}
      </Group>
      <Action
        move="call"
        label={chosen ? verb + callName(chosen) : "Choose a call"}
        primary
        onPress={chosen ? () => onCall(chosen) : undefined}
      />
    </>
  );
}
