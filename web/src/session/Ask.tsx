import type { ComponentChildren } from "preact";
import { Settling } from "../parts/Settling";
import { useAttempt } from "../parts/useAttempt";
import "./company.css";

interface Props {
  children: ComponentChildren;
  /** What each button does, by its label. The first is the likely one. */
  answers?: Record<string, () => unknown>;
}

/** One question that the table has for this device, on a slip of paper. */
export function Ask({ children, answers = {} }: Props) {
  const { attempt } = useAttempt();
  return (
    <Settling>
      <div class="ask paper">
        <p>{children}</p>
        {Object.entries(answers).map(([label, answer], index) => (
          <button
            key={label}
            type="button"
            class={index === 0 ? "button primary" : "button quiet"}
            onClick={() => attempt(async () => answer())}
          >
            {label}
          </button>
        ))}
      </div>
    </Settling>
  );
}
