import { request } from "../api/http";
import { uiTable } from "../api/routes";
import type { Invite } from "../api/types";
import { Loaded } from "./Loaded";
import { useFetched } from "./useFetched";
import "./invitation.css";

interface Props {
  code: string;
  route?: string;
  what?: "table" | "night";
}

/** The QR code, link and code that bring someone to this table, or to a night. */
export function Invitation({ code, route = uiTable(code), what = "table" }: Props) {
  const fetched = useFetched(() => request<Invite>(`${route}/invite`), [route]);
  return (
    <Loaded from={fetched}>
      {({ url, reachable }) => (
        <div class="invitation stack">
          {!reachable && (
            <p class="invitation-warning">
              <strong>Phones cannot reach this {what} yet.</strong> To let them in, stop Game Night
              and start it again with <code>gamenight serve --lan</code>, or with{" "}
              <code>run.py</code> without <code>--no-lan</code>. The {what} will still be here.
            </p>
          )}
          <img
            src={`${route}/qr.svg`}
            alt={`QR code of this ${what}'s link`}
            width={240}
            height={240}
          />
          <p>
            <span class="fine-print">or type the code</span>
            <span class="invitation-code table-code">{code.replace(/.{5}(?=.)/g, "$& ")}</span>
          </p>
          <a href={url}>{url}</a>
        </div>
      )}
    </Loaded>
  );
}
