import type { PadClient } from "../../screen";
import { Board } from "./Board";
import { Form } from "./Form";
import type { MayIPadView } from "./view";
import "./pad.css";

export const pad: PadClient<MayIPadView> = { Board, Form, whoIsFirst: "Who deals first?" };
