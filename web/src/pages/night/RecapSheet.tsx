import type { NightInfo, Recap } from "../../api/types";
import { Loaded } from "../../parts/Loaded";
import { useAttempt } from "../../parts/useAttempt";
import { Honours } from "../../session/Honours";
import { useRecap } from "../../session/useRecap";
import { recapPicture } from "./recapPicture";

const KEPT_MS = 60_000;

async function save(recap: Recap) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await recapPicture(recap));
  // Swedish dates are year, month and day.
  link.download = `game-night-${new Date(recap.began * 1000).toLocaleDateString("sv")}.png`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

export function RecapSheet({ night }: { night: NightInfo }) {
  const fetched = useRecap(night);
  const { attempt } = useAttempt();
  return (
    <section class="night-column" aria-label="The recap">
      <h2 class="night-cheer">What a night!</h2>
      <Loaded from={fetched}>
        {(recap) => (
          <>
            <Honours recap={recap} />
            <button type="button" class="button primary" onClick={() => attempt(() => save(recap))}>
              Save as a picture
            </button>
          </>
        )}
      </Loaded>
    </section>
  );
}
