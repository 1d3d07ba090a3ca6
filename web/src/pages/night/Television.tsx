import { request } from "../../api/http";
import { uiNight } from "../../api/routes";
import type { Invite } from "../../api/types";
import { chosenAddress } from "../../parts/Invitation";
import { stagePath } from "../../parts/paths";
import { Link } from "../../parts/router";
import { useFetched } from "../../parts/useFetched";

/** The way to the stage, on this screen or on another. */
export function Television({ code }: { code: string }) {
  const { value: invite } = useFetched(
    () => request<Invite>(`${uiNight(code)}/invite?address=${encodeURIComponent(chosenAddress())}`),
    [code],
  );
  return (
    <section class="panel paper stack">
      <h2>On the television</h2>
      <p class="fine-print">
        The stage follows every game on a big screen, all evening.
        {invite?.reachable && (
          <>
            {" "}
            In its browser, open <strong class="night-address">{invite.url}/stage</strong>
          </>
        )}
      </p>
      <Link to={stagePath(code)} class="button">
        Show the stage on this screen
      </Link>
    </section>
  );
}
