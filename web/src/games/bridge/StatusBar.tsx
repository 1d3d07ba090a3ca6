import { useState } from "preact/hooks";
import { Dialog } from "../../parts/Dialog";
import { Group } from "../../parts/Group";
import { Loaded } from "../../parts/Loaded";
import { Sections } from "../../parts/Sections";
import { useFetched } from "../../parts/useFetched";
import { AuctionReview } from "./AuctionReview";
import { ContractMark } from "./Call";
import { BOOK, type Props, SEATS, sideOf, sidesFor, TRICKS } from "./view";

/** How each side stands, with the auction and the bidding card a tap away. */
export function StatusBar(props: Props) {
  const { view } = props;
  const { contract, standing } = view;
  const [open, setOpen] = useState<"auction" | "card" | null>(null);
  const close = () => setOpen(null);

  function target(side: number): string {
    if (!contract) return " of 100";
    const needed = BOOK + contract.level;
    return ` of ${side === contract.declarer % 2 ? needed : TRICKS + 1 - needed}`;
  }

  return (
    <div class="bridge-status">
      {sidesFor(sideOf(view)).map(({ side, label }) => (
        <Group
          key={side}
          class="bridge-side"
          label={`${label}: ${contract ? "tricks won" : "towards game"}`}
        >
          <span>
            {label} <b>{contract ? view.won[side] : standing.part_scores[side]}</b>
            <small>{target(side)}</small>
          </span>
          <small data-vulnerable={view.vulnerable[side]}>
            {standing.games[side] ? "vulnerable" : "not vul."}
          </small>
        </Group>
      ))}
      <span class="bridge-status-gap" />
      {contract && (
        <button
          type="button"
          class="button bridge-contract"
          title="See the auction"
          onClick={() => setOpen("auction")}
        >
          <ContractMark contract={contract} />
          <small>by {SEATS[contract.declarer]}</small>
        </button>
      )}
      <button type="button" class="button quiet" onClick={() => setOpen("card")}>
        Bidding <br />
        card
      </button>
      {open === "card" && (
        <Dialog title="The bidding card" onClose={close}>
          <BiddingCard {...props} />
        </Dialog>
      )}
      {open === "auction" && <AuctionReview {...props} onClose={close} />}
    </div>
  );
}

function BiddingCard({ lookUp }: Props) {
  const fetched = useFetched(() => lookUp("card"), []);
  return <Loaded from={fetched}>{(sections) => <Sections sections={sections} />}</Loaded>;
}
