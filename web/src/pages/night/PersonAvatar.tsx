import type { NightInfo } from "../../api/types";
import { Avatar } from "../../parts/Avatar";
import { everyone } from "./night";

/** Whoever is in the ledger and is none of the night's people is the bots. */
export function PersonAvatar({ night, id }: { night: NightInfo; id: string }) {
  const person = everyone(night).find((each) => each.id === id);
  const look = person?.look ?? { avatar: null, colour: "silver" };
  return <Avatar seat={0} name={person?.name ?? ""} bot={!person} look={look} />;
}
