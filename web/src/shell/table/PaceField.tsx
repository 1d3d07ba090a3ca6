import { useState } from "preact/hooks";
import type { Settings } from "../../api/types";
import { useAttempt } from "../useAttempt";
import type { Session } from "./useSession";

const PACES: Record<Settings["pace"], string> = {
  relaxed: "Relaxed",
  normal: "Normal",
  quick: "Quick",
  instant: "No waiting",
};

export function PaceField({ session }: { session: Session }) {
  const { settings } = session.table;
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);

  function choose(pace: Settings["pace"]) {
    setProblem("");
    attempt(() => session.act({ type: "set_settings", settings: { ...settings, pace } }));
  }

  return (
    <div>
      <label class="field">
        Pace of the bots
        <select
          value={settings.pace}
          onChange={({ currentTarget }) => choose(currentTarget.value as Settings["pace"])}
        >
          {Object.entries(PACES).map(([pace, label]) => (
            <option key={pace} value={pace}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <p class="bad" aria-live="polite">
        {problem}
      </p>
    </div>
  );
}
