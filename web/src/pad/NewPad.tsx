import { useRef, useState } from "preact/hooks";
import { createTable } from "../api/routes";
import type { GameInfo, Rules } from "../api/types";
import { tokensFor } from "../device/identity";
import { rememberedName } from "../device/memory";
import { clients } from "../games/registry";
import { counted, listed } from "../parts/format";
import { Icon, IconButton } from "../parts/Icon";
import { tablePath } from "../parts/paths";
import { Link, navigate, useTitle } from "../parts/router";
import { useAttempt } from "../parts/useAttempt";
import { useKept } from "../parts/useKept";
import { useTapGuard } from "../parts/useTapGuard";
import { AskedFirst, useRecentRules } from "../rules/AskedFirst";
import {
  capitalised,
  nearestPreset,
  onlyPad,
  startingRules,
  withTitles,
} from "../rules/houseRules";
import { RulesForm } from "../rules/RulesForm";
import { LONGEST_NAME } from "../session/seating";
import "./pad.css";

const MOST_RECENT = 12;

const among = (names: string[], name: string) =>
  names.some((other) => other.toLowerCase() === name.toLowerCase());

/** The names and the house rules for a new score pad. */
export function NewPad({ game }: { game: GameInfo }) {
  const [recent, setRecent] = useKept("pads", "names", [rememberedName()].filter(Boolean));
  const [names, setNames] = useState<string[]>([]);
  const [typed, setTyped] = useState("");
  const [rules, setRules] = useState<Rules>(() => {
    const query = new URLSearchParams(location.search);
    const preset = Object.keys(game.presets).find((key) => key === query.get("preset"));
    return startingRules(game, preset, query.get("name") ?? "");
  });
  const [recentRules, noteRules] = useRecentRules(game);
  const [editing, setEditing] = useState(false);
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt((reason) => setProblem(withTitles(game, reason)));
  const field = useRef<HTMLInputElement>(null);
  const partnerships = clients[game.name]?.partnerships;
  const preset = nearestPreset(game, rules);
  const unasked = game.options.flatMap(({ key, title }) =>
    game.asked_first.includes(key) ? [] : title,
  );
  useTapGuard(names.length);
  const heading = onlyPad(game) ? game.title : `${game.title} score pad`;
  useTitle(heading);

  function add(name: string) {
    if (among(names, name)) return setProblem(`${name} is already playing. Add an initial.`);
    setProblem("");
    setNames([...names, name]);
    setTyped("");
  }

  function addTyped(event: Event) {
    event.preventDefault();
    if (typed.trim()) add(typed.trim());
    field.current?.focus();
  }

  async function start() {
    const players = [...names, typed.trim()].filter(Boolean);
    const seats = players.map((name) => ({ name }));
    const { code } = await createTable(tokensFor(), { game: game.name, mode: "pad", rules, seats });
    setRecent(
      [...players, ...recent.filter((name) => !among(players, name))].slice(0, MOST_RECENT),
    );
    noteRules(rules);
    navigate(tablePath(code));
  }

  return (
    <main class="page felt">
      <div class="new-pad panel paper stack">
        <header>
          <Link to="/" class="button quiet icon" label="Home">
            <Icon name="back" />
          </Link>
          <h1>{heading}</h1>
        </header>
        <AskedFirst game={game} rules={rules} recent={recentRules} onChange={setRules} />
        <p class="muted">Who is playing? Go round the table to the left. {partnerships?.inWords}</p>
        <ol class="pad-players bare-list" aria-label="Players">
          {names.map((name, seat) => (
            <li key={name}>
              <span class="muted" aria-hidden="true">
                {seat + 1}
              </span>
              <strong class="clipped">{name}</strong>
              <span class="muted">{partnerships?.seats[seat]}</span>
              <IconButton
                name="cross"
                label={`Remove ${name}`}
                onPress={() => setNames(names.filter((other) => other !== name))}
              />
            </li>
          ))}
        </ol>
        {names.length < game.most && (
          <>
            <form class="one-line-form" onSubmit={addTyped}>
              <label class="field">
                Name
                <input
                  ref={field}
                  value={typed}
                  maxLength={LONGEST_NAME}
                  autocomplete="off"
                  autocapitalize="words"
                  enterKeyHint="next"
                  onInput={({ currentTarget }) => setTyped(currentTarget.value)}
                />
              </label>
              <button type="submit" class="button">
                Add
              </button>
            </form>
            <div class="new-pad-recent">
              {recent
                .filter((name) => !among(names, name))
                .map((name) => (
                  <button
                    key={name}
                    type="button"
                    class="button quiet"
                    aria-label={`Add ${name}`}
                    onClick={() => add(name)}
                  >
                    + {name}
                  </button>
                ))}
            </div>
          </>
        )}
        <div class="new-pad-rules">
          <p>
            {game.asked_first.length > 0 ? (
              <span class="fine-print">{capitalised(listed(unasked).toLowerCase())}</span>
            ) : (
              <>
                <strong>{preset.title}</strong> rules
                {preset.changed.length > 0 && `, with ${counted(preset.changed.length, "change")}`}
              </>
            )}
          </p>
          <button type="button" class="button" onClick={() => setEditing(true)}>
            Change the rules
          </button>
        </div>
        <p class="bad" aria-live="polite">
          {problem}
        </p>
        <button type="button" class="button large primary" onClick={() => attempt(start)}>
          Start scoring
        </button>
      </div>
      {editing && (
        <RulesForm
          game={game}
          rules={rules}
          save={async (chosen) => setRules(chosen)}
          onClose={() => setEditing(false)}
        />
      )}
    </main>
  );
}
