import type { PadClient } from "../../screen";
import { Board } from "./Board";
import { inWords } from "./deal";
import { Form } from "./Form";
import type { BridgePadView } from "./view";
import "./pad.css";

export const pad: PadClient<BridgePadView> = {
  Board,
  Form,
  inWords,
  ownSheet: true,
  whoIsFirst: "Who deals first?",
};
