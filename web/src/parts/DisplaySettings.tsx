import { useId, useState } from "preact/hooks";
import { type Display, keepDisplay, keptDisplay } from "../device/display";
import { Fan } from "./Card";
import { SoundSwitch } from "./SoundSwitch";
import "./display.css";

const THEMES: [Display["theme"], string][] = [
  ["system", "System"],
  ["light", "Light"],
  ["dark", "Dark"],
];

/** This device's own settings. Each takes effect at once. */
export function DisplaySettings() {
  const [display, setDisplay] = useState(keptDisplay);
  const themes = useId();

  function choose(change: Partial<Display>) {
    const next = { ...keptDisplay(), ...change };
    keepDisplay(next);
    setDisplay(next);
  }

  const toggle = (name: Exclude<keyof Display, "theme">, label: string) => (
    <label class="switch-field">
      <input
        type="checkbox"
        checked={display[name]}
        onChange={({ currentTarget }) => choose({ [name]: currentTarget.checked })}
      />
      {label}
    </label>
  );

  return (
    <div class="display-settings">
      <div class="display-sample felt" aria-hidden="true">
        <Fan cards={["AS", "KH", "QD", "JC"]} />
      </div>
      {toggle("largePrint", "Large print")}
      {toggle("fourColours", "Four-colour deck")}
      {toggle("lessMotion", "Reduce motion")}
      <SoundSwitch />
      <fieldset>
        <legend>Light or dark</legend>
        {THEMES.map(([theme, label]) => (
          <label key={theme} class="switch-field">
            <input
              type="radio"
              name={themes}
              checked={display.theme === theme}
              onChange={() => choose({ theme })}
            />
            {label}
          </label>
        ))}
      </fieldset>
      <p class="fine-print">
        These are for this device only. Motion is also reduced whenever its system asks for that.
      </p>
    </div>
  );
}
