import { useId, useState } from "preact/hooks";
import { getWarnings } from "../api/routes";
import type { GameInfo, NamedRules, Option, Rules } from "../api/types";
import { Dialog } from "../parts/Dialog";
import { Settling } from "../parts/Settling";
import { useAttempt } from "../parts/useAttempt";
import { useFetched } from "../parts/useFetched";
import { fromText, toText } from "./fieldText";
import { byInterest, listOption, nearestPreset, presetValue, withTitles } from "./houseRules";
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
  const [warnedOf, setWarnedOf] = useState<typeof draft | null>(null);
  const [showsMore, setShowsMore] = useState(false);
  const { attempt } = useAttempt((reason) => {
    setProblem(withTitles(game, reason));
    setShowsMore(true);
  });
  const fetched = useFetched(() => getSaved(game.name), [game.name]);
  const [changed, setChanged] = useState<NamedRules[] | null>(null);
  const saved = changed ?? fetched.value ?? [];
  const presets = [
    ...Object.entries(game.variants).map(([key, { title }]) => ({
      name: title,
      rules: game.presets[key] ?? {},
    })),
    ...saved,
  ];
  const [main, more] = byInterest(game);
  const nearest = nearestPreset(game, current());
  const blurb = nearest.changed.length === 0 && game.variants[nearest.name]?.blurb;
  const changedMore = nearest.changed.filter((option) => more.includes(option)).length;

  function current(): Rules {
    const values = game.options.map((each) => [each.key, fromText(each, draft[each.key] ?? "")]);
    // A rule that the form does not show, such as an ante under hidden stakes, stays as it is.
    return { ...rules, ...Object.fromEntries(values) };
  }

  function submit(event: Event) {
    event.preventDefault();
    attempt(async () => {
      const warnings = warnedOf === draft ? [] : await getWarnings(game.name, current());
      if (warnings.length > 0) {
        setWarnedOf(draft);
        return setProblem(warnings.join(" "));
      }
      await save(current());
      onClose();
    });
  }

  const field = (option: Option) => (
    <OptionField
      key={option.key}
      option={option}
      list={listOption(game, option)}
      rules={current()}
      text={draft[option.key] ?? ""}
      onChange={(text) => setDraft((before) => ({ ...before, [option.key]: text }))}
    />
  );

  const footer = (
    <div class="rules-form-foot">
      <p class="bad" aria-live="polite">
        {problem}
      </p>
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
        <Settling after={warnedOf}>
          <button type="submit" form={form} class="button primary">
            {warnedOf === draft ? "Save anyway" : "Save rules"}
          </button>
        </Settling>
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
        {blurb && <p class="preset-blurb">{blurb}</p>}
        {main.map(field)}
        {more.length > 0 && (
          <details
            class="more-rules"
            open={showsMore}
            onToggle={({ currentTarget }) => setShowsMore(currentTarget.open)}
            // A browser cannot point at a bad field that is folded away.
            onInvalidCapture={({ currentTarget }) => currentTarget.setAttribute("open", "")}
          >
            <summary>
              {more.length} more rules{changedMore > 0 && `, ${changedMore} changed`}
            </summary>
            {more.map(field)}
          </details>
        )}
      </form>
      {maySave() && <NameTheRules {...{ game, saved, current }} onChange={setChanged} />}
    </Dialog>
  );
}
