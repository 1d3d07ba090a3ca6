import { setMuted } from "../device/sound";
import { useMuted } from "./useSounds";

export function SoundSwitch() {
  const muted = useMuted();
  return (
    <label class="switch-field">
      <input
        type="checkbox"
        checked={!muted}
        onChange={({ currentTarget }) => setMuted(!currentTarget.checked)}
      />
      Sound
    </label>
  );
}
