import type { PadClient } from "../../screen";
import type { MayIPadView } from "../generated";
import { Board } from "./Board";
import { Form } from "./Form";
import "./pad.css";

function inWords(entry: string, names: string[]): string {
  const [verb, ...words] = entry.split(" ");
  if (verb === "buy") return `${names[Number(words[0])]} buys`;
  return words.map((own, seat) => `${names[seat]} ${own === "0" ? "out" : own}`).join(", ");
}

export const pad: PadClient<MayIPadView> = { Board, Form, inWords, whoIsFirst: "Who deals first?" };
