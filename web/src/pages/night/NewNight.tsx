import { useState } from "preact/hooks";
import type { Stakes } from "../../api/types";
import { rememberedName, rememberName } from "../../device/memory";
import { openTables } from "../../device/openTables";
import { nightPath } from "../../parts/paths";
import { navigate } from "../../parts/router";
import { useAttempt } from "../../parts/useAttempt";
import { useFetched } from "../../parts/useFetched";
import { LONGEST_NAME } from "../../session/seating";
import { openNight, openNightFrom } from "./api";
import { NightFrame } from "./NightFrame";
import { StakesField } from "./StakesField";

/** Starts a night, perhaps with a table that is already going as its first game. */
export function NewNight({ table }: { table?: string | undefined }) {
  const [name, setName] = useState(rememberedName);
  const [stakes, setStakes] = useState<Stakes>("cents");
  const [first, setFirst] = useState(table ?? "");
  const { attempt } = useAttempt();
  const going = useFetched(async () => (table ? [] : openTables()), []).value ?? [];
  const ours = going.filter(({ host, room }) => host && !room.is_night);

  async function open() {
    if (!first && name.trim()) rememberName(name);
    const { code } = await (first
      ? openNightFrom(first, stakes)
      : openNight(name.trim() || null, stakes));
    navigate(nightPath(code));
  }

  function submit(event: Event) {
    event.preventDefault();
    attempt(open);
  }

  return (
    <NightFrame title="A new night">
      <form class="night-new panel paper stack" onSubmit={submit}>
        <h2>Make a night of it</h2>
        <p>Everyone scans once. Play as many tables as you like, and one ledger adds them up.</p>
        {ours.length > 0 && (
          <label class="field">
            First game
            <select value={first} onChange={({ currentTarget }) => setFirst(currentTarget.value)}>
              <option value="">A new one</option>
              {ours.map(({ code, title }) => (
                <option key={code} value={code}>
                  {title} at table {code}
                </option>
              ))}
            </select>
          </label>
        )}
        {first ? (
          <p>Table {first} will be the first game, and its players are in.</p>
        ) : (
          <label class="field">
            Your name
            <input
              value={name}
              placeholder="Empty if you are not playing"
              maxLength={LONGEST_NAME}
              autocomplete="given-name"
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
          </label>
        )}
        <StakesField stakes={stakes} onChoose={setStakes} />
        <button type="submit" class="button primary large">
          Start the night
        </button>
      </form>
    </NightFrame>
  );
}
