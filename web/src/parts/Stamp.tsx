import type { ComponentChildren } from "preact";
import "./stamp.css";

interface Props {
  tone: "good" | "bad" | "plain";
  title: string;
  /** True when no dice were thrown, so there is nothing to wait for. */
  sudden?: boolean;
  children?: ComponentChildren;
}

/** The verdict on a throw, which lands on the felt just after the dice do. */
export function Stamp({ tone, title, sudden, children }: Props) {
  return (
    <div class={sudden ? "stamp sudden" : "stamp"} data-tone={tone}>
      <strong>{title}</strong>
      {children && <span>{children}</span>}
    </div>
  );
}
