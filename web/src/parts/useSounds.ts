import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { allowSounds, followSound, isAudible, isMuted, wakeAudio } from "../device/sound";

/**
 * Lets the dice, cards and chips be heard while this page is mounted. What is drawn as `on` turns
 * true stays silent, so a page turns it on with its first table, and opening it makes no noise.
 */
export function useSounds(on: boolean): void {
  useEffect(wakeAudio, []);
  // The parts sound in their own layout effects, which run before their page's.
  useLayoutEffect(() => (on ? allowSounds() : undefined), [on]);
}

function useFollowed(fact: () => boolean): boolean {
  const [known, setKnown] = useState(fact);
  useLayoutEffect(() => {
    const look = () => setKnown(fact());
    look();
    return followSound(look);
  }, []);
  return known;
}

export const useMuted = () => useFollowed(isMuted);

/** True while this device is not muted, and its browser really lets audio run. */
export function useAudible(): boolean {
  // A television's browser may need no tap.
  useEffect(wakeAudio, []);
  return useFollowed(isAudible);
}
