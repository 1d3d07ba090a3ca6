import { useId } from "preact/hooks";
import type { Stakes } from "../../api/types";

const CHOICES: [Stakes, string, string][] = [
  ["cents", "Cents", "Antes and bets are counted in cents."],
  ["chips", "Chips", "Antes and bets are counted in chips, one for each cent."],
  ["hidden", "Hidden", "For children: no money is shown or counted. The rules are untouched."],
];

export function StakesField(props: { stakes: Stakes; onChoose: (stakes: Stakes) => void }) {
  const group = useId();
  return (
    <fieldset class="night-stakes stack">
      <legend>Stakes</legend>
      <div class="button-row">
        {CHOICES.map(([stakes, label]) => (
          <label key={stakes} class="switch-field">
            <input
              type="radio"
              name={group}
              checked={stakes === props.stakes}
              onChange={() => props.onChoose(stakes)}
            />
            {label}
          </label>
        ))}
      </div>
      <p class="fine-print">{CHOICES.find(([stakes]) => stakes === props.stakes)?.[2]}</p>
    </fieldset>
  );
}
