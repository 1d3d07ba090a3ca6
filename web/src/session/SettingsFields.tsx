import { useState } from "preact/hooks";
import type { Settings } from "../api/types";
import { clients } from "../games/registry";
import { counted } from "../parts/format";
import { useAttempt } from "../parts/useAttempt";
import type { Session } from "./useSession";

const PACES: Record<Settings["pace"], string> = {
  relaxed: "Relaxed",
  normal: "Normal",
  quick: "Quick",
  instant: "No waiting",
};

const COUNTDOWNS = [5, 10, 15, 20, 30, 60];

export function SettingsFields({ session }: { session: Session }) {
  const { settings } = session.table;
  const hasOffers = clients[session.table.game]?.turnDuringOffers !== undefined;
  const countdowns = [...new Set([...COUNTDOWNS, settings.countdown ?? 10])].sort((a, b) => a - b);
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);

  function choose(change: Partial<Settings>) {
    setProblem("");
    attempt(() => session.act({ type: "set_settings", settings: { ...settings, ...change } }));
  }

  return (
    <div class="stack">
      <label class="field">
        Pace of the bots
        <select
          value={settings.pace}
          onChange={({ currentTarget }) =>
            choose({ pace: currentTarget.value as Settings["pace"] })
          }
        >
          {Object.entries(PACES).map(([pace, label]) => (
            <option key={pace} value={pace}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {hasOffers && (
        <label class="field">
          Time to answer out of turn
          <select
            value={settings.countdown ?? ""}
            onChange={({ currentTarget }) =>
              choose({ countdown: Number(currentTarget.value) || null })
            }
          >
            {countdowns.map((seconds) => (
              <option key={seconds} value={seconds}>
                {counted(seconds, "second")}
              </option>
            ))}
            <option value="">No limit</option>
          </select>
        </label>
      )}
      <label class="switch-field">
        <input
          type="checkbox"
          checked={settings.hints}
          onChange={({ currentTarget }) => choose({ hints: currentTarget.checked })}
        />
        Players may ask for hints
      </label>
      <p class="bad" aria-live="polite">
        {problem}
      </p>
    </div>
  );
}
