import { useEffect, useState } from "preact/hooks";
import { getRecap } from "../api/routes";
import type { NightInfo, Recap } from "../api/types";
import { type Fetched, useFetched } from "../parts/useFetched";

const AGAIN_MS = 500;
const AFTER_TROUBLE_MS = 5000;

/** The recap at once, and again as the coach gets through the games. It follows corrections. */
export function useRecap({ code, ledger, stakes, people }: NightInfo): Fetched<Recap> {
  const [round, setRound] = useState(0);
  const facts = JSON.stringify([ledger, stakes, people.map(({ look }) => look)]);
  const fetched = useFetched(() => getRecap(code, round > 0), [facts, round]);
  useEffect(() => {
    if (!fetched.problem && !fetched.value?.judging) return;
    const wait = fetched.problem ? AFTER_TROUBLE_MS : AGAIN_MS;
    const timer = setTimeout(() => setRound((last) => last + 1), wait);
    return () => clearTimeout(timer);
  }, [fetched]);
  return fetched;
}
