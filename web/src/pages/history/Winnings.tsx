import { signedMoney } from "../../parts/format";

export function Winnings({ cents }: { cents: number }) {
  const tone = cents < 0 ? "bad" : "good";
  return <span class={cents ? tone : "muted"}>{signedMoney(cents)}</span>;
}
