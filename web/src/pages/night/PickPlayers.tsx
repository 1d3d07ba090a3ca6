import { useState } from "preact/hooks";
import { reasonOf } from "../../api/http";
import type { GameInfo, Mode, PersonInfo, Rules } from "../../api/types";
import { startUnseen } from "../../device/seeding";
import { asStaked } from "../../lobby/HouseRules";
import { Dialog } from "../../parts/Dialog";
import { counted, listed } from "../../parts/format";
import { tablePath } from "../../parts/paths";
import { Settling } from "../../parts/Settling";
import { toast } from "../../parts/Toasts";
import { useAttempt } from "../../parts/useAttempt";
import { AskedFirst, useRecentRules } from "../../rules/AskedFirst";
import type { Found } from "../../rules/finding";
import { nearestPreset, onlyPad, startingRules } from "../../rules/houseRules";
import { RulesForm } from "../../rules/RulesForm";
import { arrangeGame } from "./api";
import { type NightProps, whereIs } from "./night";
import { enter } from "./useNight";

interface Props extends NightProps {
  way: Found;
  mode: Mode;
  /** The name of a game that is not here, for a pad to take. */
  name: string;
  onClose: () => void;
}

/** Why so many cannot play, or "" if they can. */
function misfit({ title, fewest, most }: GameInfo, mode: Mode, players: number): string {
  if (players > most) return `${title} seats ${most}. Untick ${players - most}.`;
  const least = mode === "pad" ? fewest : 1;
  return players < least ? `Tick at least ${counted(least, "person", "people")}.` : "";
}

export function PickPlayers({ night, games, way, mode, name, onClose }: Props) {
  const { game, preset } = way;
  const free = night.people.filter((person) => !whereIs(person, { night, games }));
  // Whoever comes free while this is open stays unticked, so that the host starts what they saw.
  const [ticked, setTicked] = useState(() => free.map(({ id }) => id));
  const [keeper, setKeeper] = useState("");
  const house = game.presets.house ?? {};
  // What is asked first makes it another game, which must not inherit the last one's target.
  const [rules, setRules] = useState(
    preset || game.asked_first.length > 0 ? startingRules(game, preset, name) : null,
  );
  const [recent, noteRules] = useRecentRules(game);
  const [ruling, setRuling] = useState(false);
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);
  const players = night.people.filter(({ id, table }) => !table && ticked.includes(id));
  const keepers = night.people.filter(({ you, has_device, table }) => !you && has_device && !table);
  const obstacle = misfit(game, mode, players.length);
  const bots = game.fewest - players.length;
  const lastRules = night.ledger.games.filter((each) => each.game === game.name).pop()?.rules;

  function tick(ids: string[]) {
    setTicked(ids);
    setProblem("");
  }

  async function open(then: "start" | "lobby") {
    const { code } = await arrangeGame(night.code, {
      game: game.name,
      mode,
      people: players.map(({ id }) => id),
      rules,
      keeper: keepers.find(({ id }) => id === keeper)?.id ?? null,
    });
    if (rules) noteRules(rules);
    onClose();
    // A host who stays is shown the new table, once the closing dialog has handed the focus back.
    setTimeout(() => scrollTo(0, 0));
    // A pad starts by itself when its scorekeeper opens it.
    if (mode === "pad") return;
    if (then === "start") await startUnseen(code, "casual").catch((it) => toast(reasonOf(it)));
    else if (location.pathname !== tablePath(code)) enter(night, code);
  }

  const go = (then: "start" | "lobby", look: string, label: string) => (
    <button
      type="button"
      class={look}
      aria-disabled={obstacle !== ""}
      onClick={() => obstacle || attempt(() => open(then))}
    >
      {label}
    </button>
  );
  const footer = (
    <div class="night-start">
      <p class={problem || obstacle ? "bad" : undefined} aria-live="polite">
        {problem ||
          obstacle ||
          counted(players.length, "player") + (bots > 0 ? ` and ${counted(bots, "bot")}` : "")}
      </p>
      <Settling>{go("start", "button primary", "Start")}</Settling>
    </div>
  );

  return (
    <Dialog
      title={onlyPad(game) ? game.title : `Who plays ${game.title}?`}
      onClose={onClose}
      footer={footer}
    >
      <div class="stack">
        <AskedFirst
          game={asStaked(game)}
          rules={rules ?? house}
          recent={recent}
          onChange={setRules}
        />
        <Settling>
          <ul class="night-picks bare-list" aria-label="Players">
            {night.people.map((person) => (
              <li key={person.id}>
                <label>
                  <input
                    type="checkbox"
                    checked={players.includes(person)}
                    disabled={person.table !== null}
                    onChange={({ currentTarget }) =>
                      tick(
                        currentTarget.checked
                          ? [...ticked, person.id]
                          : ticked.filter((id) => id !== person.id),
                      )
                    }
                  />
                  <span class="night-words">
                    <strong>{person.name}</strong>{" "}
                    <span class="fine-print">
                      {whereIs(person, { night, games }) ?? phone(person)}
                    </span>
                  </span>
                </label>
              </li>
            ))}
          </ul>
        </Settling>
        {mode === "table" && <PhoneWarnings everyone={night.people} players={players} />}
        {mode === "pad" && keepers.length > 0 && (
          <label class="night-keeper field">
            Who keeps the score
            <select value={keeper} onChange={({ currentTarget }) => setKeeper(currentTarget.value)}>
              <option value="">I do, on this device</option>
              {keepers.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        <div class="night-options button-row">
          <button
            type="button"
            class="button quiet"
            onClick={() => tick(players.length > 0 ? [] : free.map(({ id }) => id))}
          >
            {players.length > 0 ? "Untick all" : "Tick all"}
          </button>
          <button type="button" class="button quiet" onClick={() => setRuling(true)}>
            {game.asked_first.length === 0 ? rulesLabel(game, rules ?? lastRules) : "Rules"}
          </button>
          {mode === "table" && go("lobby", "button quiet", "Seats and bots")}
        </div>
      </div>
      {ruling && (
        <RulesForm
          game={asStaked(game)}
          rules={rules ?? lastRules ?? house}
          save={async (saved) => setRules(saved)}
          onClose={() => setRuling(false)}
        />
      )}
    </Dialog>
  );
}

function rulesLabel(game: GameInfo, rules: Rules | null | undefined): string {
  if (!rules) return "Rules";
  const { name, title, changed } = nearestPreset(asStaked(game), rules);
  if (changed.length > 0) return "Rules (changed)";
  return name === "house" ? "Rules" : `${title} rules`;
}

const phone = ({ has_device, online }: PersonInfo) =>
  has_device ? (online ? "" : "Phone is away") : "No phone";

/** One device shows one table at a time. */
function PhoneWarnings({ everyone, players }: { everyone: PersonInfo[]; players: PersonInfo[] }) {
  const borrowers = players.filter(({ has_device }) => !has_device).map(({ name }) => name);
  const clashes = players.flatMap(({ name, shares_with }) => {
    const busy = everyone.find(({ id, table }) => table && shares_with.includes(id));
    return busy ? `${name} shares a phone with ${busy.name}, who is in another game.` : [];
  });
  if (borrowers.length > 0) clashes.push(`${listed(borrowers)} will play on this device.`);
  return clashes.length > 0 ? <p class="fine-print">{clashes.join(" ")}</p> : null;
}
