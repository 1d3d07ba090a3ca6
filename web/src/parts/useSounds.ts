import { createContext } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { allowSounds, followSound, isAudible, isMuted, wakeAudio } from "../device/sound";

/** True on a page that is quiet because the room's stage makes the sounds. */
export const StageSounds = createContext(false);

/**
 * Lets the dice, cards and chips be heard while this page is mounted. What is drawn as `on` turns
 * true stays silent, so a page turns it on with its first table, and opening it makes no noise.
 * So does what is drawn as `redrawn` changes, which is for old events that are shown afresh.
 */
export function useSounds(on: boolean, redrawn?: unknown): void {
  useEffect(wakeAudio, []);
  // The parts sound in their own layout effects: after their page's render, and before its effects.
  const withdraw = useRef<(() => void) | undefined>(undefined);
  useMemo(() => withdraw.current?.(), [on, redrawn]);
  useLayoutEffect(() => {
    withdraw.current = on ? allowSounds() : undefined;
    return withdraw.current;
  }, [on, redrawn]);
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
