import { cardText } from "../../parts/cards";
import { listed } from "../../parts/format";
import type { MayIView } from "./generated";
import { meldName, STOCK } from "./view";

/** An answer means nothing without its card. With no view they read alike, so a review gets one. */
function answerInWords(verb: string, view: MayIView | undefined): string | undefined {
  if (!view?.claim) return "Answer the offer";
  const card = `the ${cardText(view.claim.card)}`;
  return {
    take: `Take ${card}`,
    draw: `Leave ${card}, and draw`,
    "may-i": `Say “May I?” to buy ${card}`,
    pass: `Pass on ${card}`,
  }[verb];
}

export function moveInWords(move: string, names: string[], view?: MayIView): string {
  const [verb = "", card = "", number, end] = move.split(" ");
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
  return answerInWords(verb, view) ?? move;
}

export function pointsAt(move: string): string[] {
  const [verb = "", ...words] = move.split(" ");
  const [card = "", number] = words;
  const held = (each: string) => `[data-held^="${each}"]`;
  if (verb === "add" || verb === "swap") return [held(card), `[data-meld="${number}"]`];
  const button = `[data-move="${verb}"]`;
  if (verb === "take" || verb === "may-i") return [button, ".mayi-discard"];
  if (verb === "draw") return [button, STOCK];
  return [button, ...words.filter((word) => word !== "/").map(held)];
}
