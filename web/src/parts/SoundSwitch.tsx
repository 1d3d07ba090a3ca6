import { useContext } from "preact/hooks";
import { setMuted } from "../device/sound";
import { StageSounds, useMuted } from "./useSounds";

export function SoundSwitch() {
  const muted = useMuted();
  const elsewhere = useContext(StageSounds) && !muted;
  return (
    <label class="switch-field">
      <input
        type="checkbox"
        checked={!muted}
        onChange={({ currentTarget }) => setMuted(!currentTarget.checked)}
      />
      Sound
      {elsewhere && <small class="muted"> from the television</small>}
    </label>
  );
}
