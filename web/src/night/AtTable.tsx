import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { request } from "../api/http";
import { uiTable } from "../api/routes";
import { type Stakes, showStakesAs } from "../parts/format";
import { keepTokens, keptTable, noteTable } from "../shell/memory";
import { navigate, tablePath } from "../shell/router";
import { usePolled } from "./usePolled";

/** All that a table's code tells about its night. */
interface Occasion {
  in_night: boolean;
  stakes: Stakes;
  next: string | null;
}

const NO_NIGHT: Occasion = { in_night: false, stakes: "cents", next: null };

const LookAgain = createContext(() => {});

/** For whoever has the table live: it may become part of a night after its page was opened. */
export function useNightNews(night: string | null | undefined): void {
  const lookAgain = useContext(LookAgain);
  useEffect(() => {
    if (night) lookAgain();
  }, [night]);
}

/** Goes on from one table to the next with the same tokens, unless the device has left already. */
export function goOn(from: string, to: string): void {
  if (!location.pathname.toUpperCase().includes(from)) return;
  const { tokens, night } = keptTable(from);
  keepTokens(to, tokens);
  if (night) noteTable(to, { night });
  navigate(tablePath(to));
}

interface Props {
  code: string;
  /** Whether to go to the night's next game when the host starts it. */
  follows?: boolean;
  children: () => ComponentChildren;
}

/** Holds a table's page back until it is known how stakes show there, so none slips out. */
export function AtTable({ code, follows, children }: Props) {
  const [occasion, setOccasion] = useState<Occasion | null>(null);

  async function look() {
    const now = await request<Occasion>(`${uiTable(code)}/occasion`);
    if (follows && now.next && occasion && now.next !== occasion.next) goOn(code, now.next);
    else if (now.stakes !== occasion?.stakes || now.in_night !== occasion.in_night)
      setOccasion(now);
  }

  useLayoutEffect(() => {
    look().catch(() => setOccasion(NO_NIGHT));
  }, []);
  usePolled(look, occasion?.in_night ?? false);

  if (!occasion) return <div class="page felt" />;
  showStakesAs(occasion.stakes);
  return <LookAgain.Provider value={() => look().catch(() => {})}>{children()}</LookAgain.Provider>;
}
