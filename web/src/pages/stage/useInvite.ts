import { useEffect, useState } from "preact/hooks";
import { request } from "../../api/http";
import type { Link } from "../../api/live";
import { uiNight } from "../../api/routes";
import type { Invite } from "../../api/types";
import { chosenAddress } from "../../parts/Invitation";
import { useFetched } from "../../parts/useFetched";

const LOOK_AGAIN_MS = 30_000;

export type Invited = (Invite & { qr: string; code: string }) | undefined;

/** The way in. The computer may restart, or join another network, in the course of an evening. */
export function useInvite(code: string, link: Link): Invited {
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setLooks((count) => count + 1), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  const query = `?address=${encodeURIComponent(chosenAddress())}`;
  const { value } = useFetched(
    () => request<Invite>(`${uiNight(code)}/invite${query}`),
    [looks, link === "live"],
  );
  // The link is in the picture's address only so that a new one is fetched.
  const qr = `${uiNight(code)}/qr.svg${query}&for=${encodeURIComponent(value?.url ?? "")}`;
  return value && { ...value, qr, code: code.replace(/.{5}(?=.)/g, "$& ") };
}
