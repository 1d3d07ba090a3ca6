import { useState } from "preact/hooks";
import type { GameInfo } from "../api/types";
import type { Stakes } from "../parts/format";
import { useFetched } from "../parts/useFetched";
import { openTables } from "../shell/home/OpenTables";
import { keepNightTokens, keptTable, rememberedName, rememberName } from "../shell/memory";
import { navigate } from "../shell/router";
import { LONGEST_NAME } from "../shell/seating";
import { useAttempt } from "../shell/useAttempt";
import { openNight, openNightFrom } from "./api";
import { NightFrame } from "./NightFrame";
import { nightPath } from "./paths";
import { StakesField } from "./StakesField";

/** Starts a night, perhaps with a table that is already going as its first game. */
export function NewNight({ games, table }: { games: GameInfo[]; table?: string | undefined }) {
  const [name, setName] = useState(rememberedName);
  const [stakes, setStakes] = useState<Stakes>("cents");
  const [first, setFirst] = useState(table ?? "");
  const { attempt } = useAttempt();
  const going = useFetched(async () => (table ? [] : openTables()), []).value ?? [];
  const ours = going.filter(({ host, night }) => host && !night);

  async function open() {
    const held = first ? keptTable(first).tokens : [];
    if (!first && name.trim()) rememberName(name);
    const { code, tokens } = await (first
      ? openNightFrom(first, held, stakes)
      : openNight(name.trim() || null, stakes));
    keepNightTokens(code, [...held, ...tokens]);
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
        <p>Everyone scans once and follows from game to game. One ledger adds it all up.</p>
        {ours.length > 0 && (
          <label class="field">
            First game
            <select value={first} onChange={({ currentTarget }) => setFirst(currentTarget.value)}>
              <option value="">A new one</option>
              {ours.map(({ code, game }) => (
                <option key={code} value={code}>
                  {games.find((each) => each.name === game)?.title} at table {code}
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
