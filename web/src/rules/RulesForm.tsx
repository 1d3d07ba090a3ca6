import { useId, useState } from "preact/hooks";
import type { GameInfo, NamedRules, Rules } from "../api/types";
import { Dialog } from "../parts/Dialog";
import { useAttempt } from "../parts/useAttempt";
import { useFetched } from "../parts/useFetched";
import { fromText, toText } from "./fieldText";
import { capitalised, listOption, presetValue, withTitles } from "./houseRules";
import { NameTheRules } from "./NameTheRules";
import { OptionField } from "./OptionField";
import { getSaved, maySave } from "./savedRules";
import "./rules.css";

interface Props {
  game: GameInfo;
  rules: Rules;
  save: (rules: Rules) => Promise<unknown>;
  onClose: () => void;
}

function draftOf(game: GameInfo, rules: Rules): Record<string, string> {
  return Object.fromEntries(
    game.options.map((option) => [option.key, toText(option, presetValue(rules, option))]),
  );
}

/** The rules are saved together, since two options may only make sense as a pair. */
export function RulesForm({ game, rules, save, onClose }: Props) {
  const form = useId();
  const [draft, setDraft] = useState(() => draftOf(game, rules));
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt((reason) => setProblem(withTitles(game, reason)));
  const fetched = useFetched(() => getSaved(game.name), [game.name]);
  const [changed, setChanged] = useState<NamedRules[] | null>(null);
  const saved = changed ?? fetched.value ?? [];
  const builtIn = Object.entries(game.presets);
  const presets = [
    ...builtIn.map(([name, rules]) => ({ name: capitalised(name), rules })),
    ...saved,
  ];

  function current(): Rules {
    const values = game.options.map((each) => [each.key, fromText(each, draft[each.key] ?? "")]);
    // A rule that the form does not show, such as an ante under hidden stakes, stays as it is.
    return { ...rules, ...Object.fromEntries(values) };
  }

  function submit(event: Event) {
    event.preventDefault();
    attempt(async () => {
      await save(current());
      onClose();
    });
  }

  const footer = (
    <div class="rules-form-foot">
      <p class="bad" aria-live="polite">
        {problem}
      </p>
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
        <button type="submit" form={form} class="button primary">
          Save rules
        </button>
      </div>
    </div>
  );

  return (
    <Dialog title="House rules" onClose={onClose} footer={footer}>
      <form id={form} onSubmit={submit}>
        {presets.length > 1 && (
          <fieldset class="presets button-row">
            <legend>Start from</legend>
            {presets.map(({ name, rules: preset }) => {
              const texts = draftOf(game, preset);
              const chosen = game.options.every(({ key }) => texts[key] === draft[key]);
              return (
                <button
                  key={name}
                  type="button"
                  class={chosen ? "button primary" : "button"}
                  aria-pressed={chosen}
                  onClick={() => setDraft(texts)}
                >
                  {name}
                </button>
              );
            })}
          </fieldset>
        )}
        {game.options.map((option) => (
          <OptionField
            key={option.key}
            option={option}
            list={listOption(game, option)}
            rules={current()}
            text={draft[option.key] ?? ""}
            onChange={(text) => setDraft((before) => ({ ...before, [option.key]: text }))}
          />
        ))}
      </form>
      {maySave() && <NameTheRules {...{ game, saved, current }} onChange={setChanged} />}
    </Dialog>
  );
}
