import { useEffect, useState } from "preact/hooks";
import { getFindings } from "../../api/coach";
import { reasonOf } from "../../api/http";
import type { Findings, Outline } from "../../api/types";

const WHILE_SOLVING_MS = 500;

export interface Gathered extends Findings {
  problem?: string;
}

/** The coach's verdicts, which grow until there is one for every moment. */
export function useFindings(code: string, { moments, unit }: Outline): Gathered {
  const [found, setFound] = useState<Gathered>({ solved: 1, verdicts: [], accounts: [] });
  useEffect(() => {
    let wanted = unit !== null;
    async function gather() {
      let verdicts: Findings["verdicts"] = [];
      while (wanted && verdicts.length < moments.length) {
        const more = await getFindings(code, verdicts.length);
        verdicts = [...verdicts, ...more.verdicts];
        setFound({ ...more, verdicts });
        if (more.solved < 1) await new Promise((resume) => setTimeout(resume, WHILE_SOLVING_MS));
      }
    }
    gather().catch((error) => setFound((before) => ({ ...before, problem: reasonOf(error) })));
    return () => {
      wanted = false;
    };
  }, [code, moments, unit]);
  return found;
}
