import { useRef, useState } from "preact/hooks";
import { reasonOf } from "../api/http";
import { toast } from "./Toasts";

/**
 * Runs one request at a time, so that a double tap counts once. `attempt` says whether the work
 * was done, and reports why if it failed.
 */
export function useAttempt(report: (reason: string) => void = toast) {
  const [busy, setBusy] = useState(false);
  // State would be a render late for a second tap.
  const running = useRef(false);

  async function attempt(work: () => Promise<unknown>): Promise<boolean> {
    if (running.current) return false;
    running.current = true;
    setBusy(true);
    try {
      await work();
      return true;
    } catch (error) {
      report(reasonOf(error));
      return false;
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { attempt, busy };
}
