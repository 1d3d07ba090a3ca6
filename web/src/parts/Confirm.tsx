import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Settling } from "./Settling";
import { useAttempt } from "./useAttempt";

interface Props {
  /** What will be lost. */
  children: ComponentChildren;
  yes: string;
  no: string;
  /** If it throws, the reason shows here. */
  onYes: () => Promise<unknown>;
  onClose: () => void;
}

/** The body of a dialog that asks before something that cannot be put back. */
export function Confirm({ children, yes, no, onYes, onClose }: Props) {
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);
  return (
    <div class="stack">
      {children}
      <Settling>
        <div class="button-row">
          <button
            type="button"
            class="button danger"
            onClick={() => attempt(() => onYes().then(onClose))}
          >
            {yes}
          </button>
          <button type="button" class="button primary" onClick={onClose}>
            {no}
          </button>
        </div>
      </Settling>
      <p class="bad" aria-live="polite">
        {problem}
      </p>
    </div>
  );
}
