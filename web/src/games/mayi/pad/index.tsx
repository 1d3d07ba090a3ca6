import type { PadClient } from "../../screen";
import type { MayIPadView } from "../generated";
import { Board } from "./Board";
import { Form } from "./Form";
import { readHand } from "./handEntry";
import "./pad.css";

function inWords(entry: string, names: string[]): string {
  const [verb, ...words] = entry.split(" ");
  if (verb === "buy") return `${names[Number(words[0])]} buys`;
  const { figures, out, blind } = readHand(entry);
  const ending = blind ? "out blind" : "out";
  return figures.map((own, seat) => `${names[seat]} ${seat === out ? ending : own}`).join(", ");
}

export const pad: PadClient<MayIPadView> = { Board, Form, inWords, whoIsFirst: "Who deals first?" };
