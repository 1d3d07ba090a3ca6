import { amount, counted, listed, money } from "../../../parts/format";
import { Tiles } from "../../../parts/Tiles";
import type { PadClient, PadProps } from "../../screen";
import type { QualifyPadView } from "../generated";
import { progress } from "../view";
import { Form } from "./Form";
import { numbersOf } from "./view";
import "./qualify-pad.css";

function whoPays({ seat, gain, opponents }: NonNullable<QualifyPadView["last"]>, names: string[]) {
  if (gain === 0) return "Nobody pays";
  const several = opponents.length > 1;
  const others =
    opponents.length > 3 ? "the others" : listed(opponents.map((each) => names[each] ?? ""));
  if (gain < 0) return `${names[seat]} pays ${others} ${money(-gain)}${several ? " each" : ""}`;
  return `${others} ${several ? "each pay" : "pays"} ${names[seat]} ${money(gain)}`;
}

const parOf = (view: QualifyPadView) => Math.min(...Object.keys(view.pay_numbers).map(Number)) - 1;

function Board({ view, names }: PadProps<QualifyPadView>) {
  const { over, last } = view;
  const role = (seat: number) =>
    seat === view.banker ? "Banker" : seat === view.shooter ? "to roll" : "";
  return (
    <>
      <p class="pad-state qualify-pad-state">
        <span>{progress(view).join(" ")}</span>
        {last && <strong>{whoPays(last, names)}</strong>}
        {!last && view.banker === null && <strong>{parOf(view)} breaks even</strong>}
      </p>
      <Tiles
        names={names}
        presence={view.presence}
        turn={over ? -1 : view.shooter}
        tile={(seat) => ({
          score: amount(view.money[seat] ?? 0, "cents"),
          note: over ? "" : role(seat),
        })}
      />
    </>
  );
}

function inWords(entry: string): string {
  const [bet = 0, total, matches] = numbersOf(entry);
  const matched = matches === undefined ? "" : ` with ${counted(matches, "match", "matches")}`;
  return `${total}${matched} for ${money(bet)}`;
}

export const qualify: PadClient<QualifyPadView> = {
  Board,
  Form,
  whoIsFirst: "Who is the first Banker?",
  inWords,
  presence: (view) => view.presence,
};

export const par = { ...qualify, whoIsFirst: "Who rolls first?" };
