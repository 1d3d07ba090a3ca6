import type { PadClient } from "../../screen";
import type { BridgePadView } from "../generated";
import { Board } from "./Board";
import { inWords } from "./deal";
import { Form } from "./Form";
import "./pad.css";

export const pad: PadClient<BridgePadView> = {
  Board,
  Form,
  inWords,
  ownSheet: true,
  whoIsFirst: "Who deals first?",
};
