import { useState } from "preact/hooks";
import { capitalised, nearestPreset, valueInWords } from "../rules/houseRules";
import { RulesForm } from "../rules/RulesForm";
import { SettingsFields } from "../table/SettingsFields";
import type { LobbyProps } from "./Lobby";

export function HouseRules({ session, game }: LobbyProps) {
  const { table } = session;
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
