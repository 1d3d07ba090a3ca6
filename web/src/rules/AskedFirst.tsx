import { useState } from "preact/hooks";
import type { GameInfo, Rules } from "../api/types";
import { useKept } from "../parts/useKept";
import { fromText, toText } from "./fieldText";
import { listOption, presetValue, valueInWords } from "./houseRules";
import { OptionField } from "./OptionField";
import "./rules.css";

const MOST_RECENT = 4;

const askedOf = (game: GameInfo) =>
  game.options.filter(({ key }) => game.asked_first.includes(key));

/** What was typed for these rules, such as the name of a game. */
const labelOf = (game: GameInfo, rules: Rules) =>
  askedOf(game)
    .filter(({ kind }) => kind === "text")
    .map((option) => toText(option, rules[option.key]))
    .join(" ")
    .trim();

/** The rules that this device last started the game by, and the way to note some more. */
export function useRecentRules(game: GameInfo): [Rules[], (rules: Rules) => void] {
  const [recent, setRecent] = useKept<Rules[]>("rules", game.name, []);
  const key = (rules: Rules) => labelOf(game, rules).toLowerCase();
  function note(rules: Rules) {
    if (!key(rules)) return;
    setRecent([rules, ...recent.filter((each) => key(each) !== key(rules))].slice(0, MOST_RECENT));
  }
  return [recent, note];
}

interface Props {
  game: GameInfo;
  rules: Rules;
  recent: Rules[];
  onChange: (rules: Rules) => void;
}

/** The options that a game cannot guess. One tap brings back all the rules of a recent game. */
export function AskedFirst({ game, rules, recent, onChange }: Props) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const asked = askedOf(game);
  if (asked.length === 0) return null;
  const others = game.options.filter(
    (option) => !asked.includes(option) && presetValue(rules, option) !== option.default,
  );
  return (
    <div class="asked-first stack">
      {recent.length > 0 && (
        <div class="button-row">
          <span class="fine-print">Recent:</span>
          {recent.map((each) => (
            <button
              key={labelOf(game, each)}
              type="button"
              class="button quiet"
              onClick={() => onChange(each)}
            >
              {labelOf(game, each)}
            </button>
          ))}
        </div>
      )}
      {asked.map((option) => {
        const [value, text = ""] = [presetValue(rules, option), typed[option.key]];
        // What is half typed, such as a space between words, must stay in the field.
        const isTyped = option.key in typed && fromText(option, text) === value;
        return (
          <OptionField
            key={option.key}
            option={option}
            list={listOption(game, option)}
            rules={rules}
            text={isTyped ? text : toText(option, value)}
            onChange={(next) => {
              setTyped({ ...typed, [option.key]: next });
              onChange({ ...rules, [option.key]: fromText(option, next) });
            }}
          />
        );
      })}
      {others.length > 0 && (
        <p class="fine-print">
          {others
            .map((option) => `${option.title}: ${valueInWords(game, option, rules[option.key])}`)
            .join(" · ")}
        </p>
      )}
    </div>
  );
}
