import type { ComponentChildren } from "preact";
import { Die } from "./Die";
import "./emblem.css";

/** A few dice lying together, as a dice game's picture on the home page. */
export function DiceEmblem({ dice, children }: { dice: number[]; children?: ComponentChildren }) {
  return (
    <span class="dice-emblem" aria-hidden="true">
      {dice.map((face, index) => (
        <Die key={index} face={face} />
      ))}
      {children}
    </span>
  );
}
