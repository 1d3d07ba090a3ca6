import { useEffect, useState } from "preact/hooks";
import { request } from "../api/http";
import { uiTable } from "../api/routes";
import type { Invite, JoinHelp } from "../api/types";
import { read, write } from "../device/storage";
import { JoinTips } from "./JoinTips";
import { Loaded } from "./Loaded";
import { useAfter } from "./useAfter";
import { useFetched } from "./useFetched";
import "./invitation.css";

const ADDRESS = "gamenight.address";
const LOOK_AGAIN_MS = 4000;
const SECONDS_TO_SCAN = 45;

interface Props {
  code: string;
  route?: string;
  what?: "table" | "night";
}

/** Which of its addresses this computer has been told to give out, if any. */
export const chosenAddress = () => read(ADDRESS) ?? "";

/** The QR code, link and code that bring someone to this table, or to a night. */
export function Invitation({ code, route = uiTable(code), what = "table" }: Props) {
  const [address, setAddress] = useState(chosenAddress);
  const [looks, setLooks] = useState(0);
  const fetched = useFetched(
    () => request<Invite>(`${route}/invite?address=${encodeURIComponent(address)}`),
    [route, address, looks],
  );
  const overdue = useAfter(fetched.value?.help?.waiting ? SECONDS_TO_SCAN : null);
  // A phone may arrive, or this computer may join another network.
  const mayChange = Boolean(fetched.value?.help) || fetched.value?.needs === "network";
  useEffect(() => {
    if (!mayChange) return;
    const timer = setTimeout(() => setLooks((count) => count + 1), LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [mayChange, fetched]);

  function choose(ip: string) {
    write(ADDRESS, ip);
    setAddress(ip);
  }

  return (
    <Loaded from={fetched}>
      {({ url, needs, help }) => {
        const shown = help?.addresses.find(({ ip }) => url.includes(`//${ip}:`))?.ip;
        return (
          <div class={overdue ? "invitation overdue stack" : "invitation stack"}>
            {needs && <OutOfReach needs={needs} what={what} />}
            <img
              src={shown ? `${route}/qr.svg?address=${shown}` : `${route}/qr.svg`}
              alt={`QR code of this ${what}'s link`}
              width={240}
              height={240}
            />
            <p>
              <span class="fine-print">or type the code</span>
              <span class="invitation-code table-code">{code.replace(/.{5}(?=.)/g, "$& ")}</span>
            </p>
            <a href={url}>{url}</a>
            {help && <Addresses help={help} shown={shown} onChoose={choose} />}
            {help && <JoinTips help={help} overdue={overdue} />}
          </div>
        );
      }}
    </Loaded>
  );
}

function OutOfReach({ needs, what }: { needs: Invite["needs"]; what: string }) {
  return (
    <p class="invitation-warning">
      <strong>Phones cannot reach this {what} yet.</strong>{" "}
      {needs === "network" && "This computer is on no network. Connect it to the phones’ Wi-Fi."}
      {needs === "url" && (
        <>
          Open this page at an address that phones can use, or start Game Night again with that
          address after <code>--url</code>.
        </>
      )}
      {needs === "lan" && (
        <>
          To let them in, stop Game Night and start it again with <code>gamenight serve --lan</code>
          , or with <code>run.py</code> without <code>--no-lan</code>. The {what} will still be
          here.
        </>
      )}
    </p>
  );
}

function Addresses(props: { help: JoinHelp; shown?: string; onChoose: (ip: string) => void }) {
  const { help, shown, onChoose } = props;
  if (help.addresses.length < 2) return null;
  return (
    <label class="invitation-addresses">
      <span class="fine-print">Address</span>
      <select value={shown} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
        {help.addresses.map(({ ip, adapter }) => (
          <option key={`${adapter} ${ip}`} value={ip}>
            {ip} · {adapter}
          </option>
        ))}
      </select>
    </label>
  );
}
