import type { PadClient } from "../../screen";
import { Board } from "./Board";
import { Form } from "./Form";
import type { BridgePadView } from "./view";
import "./pad.css";

export const pad: PadClient<BridgePadView> = { Board, Form, whoIsFirst: "Who deals first?" };
