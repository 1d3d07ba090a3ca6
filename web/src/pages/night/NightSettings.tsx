import type { NightInfo } from "../../api/types";
import { DeleteNight } from "../../parts/DeleteNight";
import { navigate } from "../../parts/router";
import { useAttempt } from "../../parts/useAttempt";
import { act } from "./api";
import { StakesField } from "./StakesField";

export function NightSettings({ night }: { night: NightInfo }) {
  const { code, host, room, ledger } = night;
  const { attempt } = useAttempt();
  const empty = ledger.games.every(({ status }) => status === "lobby");
  const mayDelete = empty && room.may.includes("amend");

  if (!host && !mayDelete) return null;
  return (
    <div class="panel paper stack">
      {host && (
        <StakesField
          stakes={night.stakes}
          onChoose={(stakes) => attempt(() => act(code, { type: "set_stakes", stakes }))}
        />
      )}
      {mayDelete && (
        <DeleteNight
          code={code}
          send={() => act(code, { type: "delete_night" })}
          onDeleted={() => navigate("/")}
        />
      )}
    </div>
  );
}
