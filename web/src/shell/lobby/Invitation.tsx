import { getInvite, qrAddress } from "../../api/routes";
import { Loaded } from "../../parts/Loaded";
import { useFetched } from "../../parts/useFetched";
import "./invitation.css";

/** The QR code, link and code that bring someone to this table. */
export function Invitation({ code }: { code: string }) {
  const fetched = useFetched(() => getInvite(code), [code]);
  return (
    <Loaded from={fetched}>
      {({ url, reachable }) => (
        <div class="invitation stack">
          {!reachable && (
            <p class="invitation-warning">
              <strong>Phones cannot reach this table yet.</strong> To let them in, stop Game Night
              and start it again with <code>gamenight serve --lan</code>. The table will still be
              here.
            </p>
          )}
          <img src={qrAddress(code)} alt="QR code of this table's link" width={240} height={240} />
          <p>
            <span class="fine-print">or type the code</span>
            <span class="invitation-code table-code">{code}</span>
          </p>
          <a href={url}>{url}</a>
        </div>
      )}
    </Loaded>
  );
}
