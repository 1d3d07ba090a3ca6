import { useState } from "preact/hooks";
import type { GameInfo, Option } from "../api/types";
import { shownStakes, stakeUnit } from "../parts/format";
import { byInterest, nearestPreset, presetValue, valueInWords } from "../rules/houseRules";
import { RulesForm } from "../rules/RulesForm";
import { SettingsFields } from "../session/SettingsFields";
import type { LobbyProps } from "./Lobby";

/** A game's options in the night's unit. Hidden stakes leave out those that a game can spare. */
export function asStaked(game: GameInfo): GameInfo {
  const options = game.options
    .filter(({ unit, least }) => !(unit === "cents" && least === 0 && shownStakes() === "hidden"))
    .map((option) => (option.unit === "cents" ? { ...option, unit: stakeUnit() } : option));
  return { ...game, options };
}

export function HouseRules({ session, game: inCents }: LobbyProps) {
  const { table } = session;
  const game = asStaked(inCents);
  const [editing, setEditing] = useState(false);
  const rules = table.rules ?? {};
  const { title, changed } = nearestPreset(game, rules);
  const [main, more] = byInterest(game);
  const usual = more.length > 0 ? main.filter((option) => !changed.includes(option)) : [];
  const line = (option: Option) => (
    <li key={option.key}>
      {option.title}: <strong>{valueInWords(game, option, presetValue(rules, option))}</strong>
    </li>
  );
  return (
    <section class="panel paper stack" aria-label="How we play">
      <h2>How we play</h2>
      <p>
        <strong>{title}</strong> rules{changed.length > 0 ? ", except:" : "."}
      </p>
      {changed.length > 0 && <ul class="lobby-changes">{changed.map(line)}</ul>}
      {usual.length > 0 && (
        <ul class="bare-list fine-print" aria-label="Main rules">
          {usual.map(line)}
        </ul>
      )}
      {table.host && (
        <>
          <button type="button" class="button" onClick={() => setEditing(true)}>
            Change the rules
          </button>
          <SettingsFields session={session} />
        </>
      )}
      {editing && (
        <RulesForm
          game={game}
          rules={rules}
          save={(rules) => session.act({ type: "set_rules", rules })}
          onClose={() => setEditing(false)}
        />
      )}
    </section>
  );
}
