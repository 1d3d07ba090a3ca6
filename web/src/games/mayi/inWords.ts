import { cardText } from "../../parts/cards";
import { listed } from "../../parts/format";
import type { MayIView } from "./generated";
import { meldName } from "./view";

const ANSWERS: Record<string, string> = {
  take: "Take the discard",
  draw: "Draw from the stock",
  "may-i": "Say “May I?” to buy it",
  pass: "Pass",
};

export function moveInWords(move: string, names: string[], view?: MayIView): string {
  const [verb = "", card = "", number, end] = move.split(" ");
  if (verb === "take" && view?.claim) return `Take the ${cardText(view.claim.card)}`;
  if (verb === "discard") return `Discard the ${cardText(card)}`;
  if (verb === "down") {
    const groups = move.slice(verb.length).split("/");
    const melds = groups.map((each) => each.trim().split(" ").map(cardText).join(" "));
    return `Go down with ${listed(melds)}`;
  }
  const meld = view?.melds[Number(number)];
  const where = meld ? meldName(meld, names) : "a meld";
  if (verb === "add") return `Add the ${cardText(card)} to ${where}${end ? `, ${end} end` : ""}`;
  if (verb === "swap") {
    const moved = end ? `, and move it to the ${end} end` : "";
    return `Swap the ${cardText(card)} for the joker in ${where}${moved}`;
  }
  return ANSWERS[verb] ?? move;
}
