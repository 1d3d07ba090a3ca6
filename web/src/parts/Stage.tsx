import type { ComponentChildren } from "preact";
import { Group } from "./Group";
import "./stage.css";

interface Props {
  /** The turn's running total, or the verdict on it. */
  head: ComponentChildren;
  /** The dice that have been set aside. */
  tray: ComponentChildren;
  /** For a tray that holds something else. */
  trayLabel?: string | undefined;
  /** The dice on the felt. */
  children: ComponentChildren;
}

/** The middle of a dice table. */
export function Stage({ head, tray, trayLabel = "Set aside", children }: Props) {
  return (
    <>
      <div class="stage-head">{head}</div>
      {children}
      <Group class="stage-tray" label={trayLabel}>
        {tray}
      </Group>
    </>
  );
}

/** A large figure between a label and whatever explains it. */
export function Figure(props: { label: string; value: string; children?: ComponentChildren }) {
  return (
    <div class="figure">
      <span class="figure-label">{props.label}</span>
      <strong key={props.value}>{props.value}</strong>
      {props.children}
    </div>
  );
}

/** The way to a goal: a brass bar with a few words under it. */
export function Meter({ part, children }: { part: number; children: string }) {
  return (
    <span class="meter" data-full={part >= 1} style={{ "--part": Math.min(part, 1) }}>
      {children}
    </span>
  );
}
