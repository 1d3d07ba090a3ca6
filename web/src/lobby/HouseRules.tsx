import { useState } from "preact/hooks";
import type { GameInfo } from "../api/types";
import { shownStakes, stakeUnit } from "../parts/format";
import { capitalised, nearestPreset, valueInWords } from "../rules/houseRules";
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
  const { name, changed } = nearestPreset(game, rules);
  return (
    <section class="panel paper stack" aria-label="How we play">
      <h2>How we play</h2>
      <p>
        <strong>{capitalised(name)}</strong> rules{changed.length > 0 ? ", except:" : "."}
      </p>
      {changed.length > 0 && (
        <ul class="lobby-changes">
          {changed.map((option) => (
            <li key={option.key}>
              {option.title}: <strong>{valueInWords(game, option, rules[option.key])}</strong>
            </li>
          ))}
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
