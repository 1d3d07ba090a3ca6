import { getVerdict } from "../../../api/odds";
import { Certainty } from "../../../parts/Certainty";
import { useSolved } from "../../../parts/useSolved";
import type { FarklePadView, Play } from "../generated";

interface Props {
  view: FarklePadView;
  dice: number[];
  inHand: number;
  triple: string;
}

/** What the coach would do with a roll. */
export function Advice({ view, dice, inHand, triple }: Props) {
  const position = { ...view.position, dice: dice.join(" "), points: String(inHand), triple };
  const { value, problem } = useSolved(
    () => getVerdict<Play>("farkle", { rules: view.rules, position }),
    [JSON.stringify(position)],
  );
  if (problem) return <span class="bad">{problem}</span>;
  if (!value) return <span class="muted">The coach is thinking…</span>;
  return (
    <span>
      <strong class="good">{value.verdict.headline}</strong>{" "}
      <Certainty exact={!value.verdict.warning} />
    </span>
  );
}
