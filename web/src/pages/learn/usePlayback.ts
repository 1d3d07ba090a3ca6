import { useEffect, useState } from "preact/hooks";
import type { Lesson } from "../../api/types";

/** As long as dice take to land, and longer than a double tap. */
const LANDING_SECONDS = 0.7;
const SETTLING_SECONDS = 0.35;

/**
 * Plays the scenes that lead up to step `at`, one by one. The step is `ready` a moment after its
 * own scene appears, and until then the table takes no tap.
 */
export function usePlayback({ steps, scenes }: Lesson, at: number) {
  const goal = steps[at]?.scene ?? 0;
  const from = steps[at - 1]?.scene ?? goal;
  const [reached, reach] = useState({ scene: goal, ready: at });
  // The learner's own move shows at once.
  const scene = Math.min(goal, Math.max(reached.scene, from + 1));
  const ready = reached.ready === at;
  useEffect(() => {
    if (ready) return;
    const arrived = scene === goal;
    const last = goal === from ? SETTLING_SECONDS : LANDING_SECONDS;
    const timer = setTimeout(
      () => reach(arrived ? { scene, ready: at } : { scene: scene + 1, ready: -1 }),
      1000 * (arrived ? last : (scenes[scene]?.seconds ?? 0)),
    );
    return () => clearTimeout(timer);
  }, [at, scene, ready]);
  return { scene, ready, moving: !ready && goal > from, watching: !ready && goal > from + 1 };
}
