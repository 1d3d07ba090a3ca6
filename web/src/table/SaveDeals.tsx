import { Loaded } from "../parts/Loaded";
import { useFetched } from "../parts/useFetched";
import type { Session } from "../session/useSession";

export function SaveDeals({ session }: { session: Session }) {
  const { code, game } = session.table;
  const fetched = useFetched(session.finishedDeals, []);
  return (
    <Loaded from={fetched}>
      {(text) =>
        text.includes("[Deal ") ? (
          <div class="stack">
            <p>
              Every finished deal, with its auction and play, in a file that other programs read.
            </p>
            <a
              class="button primary"
              download={`${game}-${code}.pbn`}
              href={`data:application/octet-stream,${encodeURIComponent(text)}`}
            >
              Download as PBN
            </a>
          </div>
        ) : (
          <p>No deal has been finished yet.</p>
        )
      }
    </Loaded>
  );
}
