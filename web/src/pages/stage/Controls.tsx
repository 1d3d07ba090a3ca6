import { useEffect, useState } from "preact/hooks";
import { nightPath } from "../../parts/paths";
import { Link } from "../../parts/router";
import { SoundSwitch } from "../../parts/SoundSwitch";
import { useAfter } from "../../parts/useAfter";
import { useMuted } from "../../parts/useSounds";

const SECONDS_SHOWN = 8;
const STIRRINGS = ["pointermove", "pointerdown", "keydown"];

/** They show while someone is at the mouse or the remote, and then get out of the way. */
export function Controls({ code, audible }: { code: string; audible: boolean }) {
  const [stirred, setStirred] = useState(0);
  const idle = useAfter(SECONDS_SHOWN, stirred);
  const muted = useMuted();
  useEffect(() => {
    const stir = () => setStirred(Math.round(performance.now() / 1000));
    for (const event of STIRRINGS) window.addEventListener(event, stir);
    return () => {
      for (const event of STIRRINGS) window.removeEventListener(event, stir);
    };
  }, []);
  return (
    <nav class="tv-controls paper" aria-label="The stage" data-idle={idle}>
      {!audible && !muted && <span>Press any key for sound</span>}
      <SoundSwitch />
      <Link to={nightPath(code)} class="button">
        Our night
      </Link>
    </nav>
  );
}
