import { SUIT_NAMES, suitOf } from "../../parts/cards";
import { listed } from "../../parts/format";
import { claimInWords } from "./Claims";
import { dummyOf, type Props } from "./view";

/** Whose turn it is, and what to do next. */
export function prompt(props: Props): string {
  const { table, view, names, moves } = props;
  const { turn, claim } = view;
  const namesOf = (seats: number[]) => listed(seats.map((seat) => names[seat] ?? ""));
  if (claim && moves.length > 0) return claimInWords(props, claim);
  if (claim) return `${claimInWords(props, claim)} Waiting for ${namesOf(claim.waiting)}.`;
  if (turn === null) return "";
  const mine = moves.length > 0;
  if (view.phase === "auction") {
    if (mine) return "Your call.";
    if (table.waiting_for.length > 0) return `Waiting for ${namesOf(table.waiting_for)}.`;
    return `${names[turn]} is to call.`;
  }

  const fromDummy = turn === dummyOf(view);
  const leading = view.trick.length === 0;
  const verb = leading ? "lead" : "play";
  if (!mine) {
    const declarer = names[view.contract?.declarer ?? turn];
    const next = `${fromDummy ? declarer : names[turn]} is to ${verb}`;
    if (view.seat === dummyOf(view)) return `You are dummy. ${next}${fromDummy ? " for you" : ""}.`;
    return `${next}${fromDummy ? " from dummy" : ""}.`;
  }
  if (!view.dummy) return "Make the opening lead.";
  if (view.seat !== view.contract?.declarer) return `Your ${verb}.`;
  return `${leading ? "Lead" : "Play"} from ${fromDummy ? "dummy" : "your hand"}.`;
}

/** Why a card that was tapped on one's own turn is not among those offered. */
export function whyNot(props: Props, card: string, playable: string[]): string {
  const { hand } = props.view;
  const [offered = ""] = playable;
  if (hand.includes(card) !== hand.includes(offered)) return `Not that hand. ${prompt(props)}`;
  return `You must follow suit: ${SUIT_NAMES[suitOf(offered)]}.`;
}
