import { useState } from "preact/hooks";
import type { NightInfo, PersonInfo } from "../../api/types";
import { PickLook } from "../../session/PickLook";
import { act } from "./api";

interface Props {
  night: NightInfo;
  /** It picks for those of them whom this device may pick for, and is not shown if that is nobody. */
  among: PersonInfo[];
}

export function AvatarButton({ night, among }: Props) {
  const [open, setOpen] = useState(false);
  const whose = among.filter(({ you, has_device }) => you || (night.host && !has_device));
  if (whose.length === 0) return null;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        Pick an avatar
      </button>
      {open && (
        <PickLook
          people={{ whose, everyone: night.people }}
          send={(action) => act(night.code, action)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
