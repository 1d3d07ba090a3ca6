import { isMuted, setMuted } from "../device/sound";

export function SoundSwitch() {
  return (
    <label class="switch-field">
      <input
        type="checkbox"
        defaultChecked={!isMuted()}
        onChange={({ currentTarget }) => setMuted(!currentTarget.checked)}
      />
      Sound on my turn
    </label>
  );
}
