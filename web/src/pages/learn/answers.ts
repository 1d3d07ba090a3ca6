/** Telling a wrong move from the one that is asked for, and what to say about it. */

import type { LessonStep } from "../../api/types";
import { partsOf } from "./things";

export const ALLOWED = "That is allowed, but let’s try it this way first.";
export const NOT_YET = "Not that one just now. Follow the arrow.";
export const GREYED = "That one is grey because it can’t be used just now.";
export const READ_ON = "No move yet: tap Next.";

/** The order of the dice, the cards and the melds does not matter. */
export function sameMove(one: string, other: string): boolean {
  function inOrder(move: string) {
    const [verb, ...rest] = move.split(" ");
    const groups = rest.join(" ").split(" / ");
    return String([verb, ...groups.map((group) => group.split(" ").sort().join(" ")).sort()]);
  }
  return inOrder(one) === inOrder(other);
}

/** The move that the learner was heading for, by tapping this piece in place of the lit one. */
export function moveWith(step: LessonStep, piece: string): string | undefined {
  const [kind, name] = partsOf(piece);
  const asked = step.taps.map(partsOf).find(([each]) => each === kind)?.[1];
  const words = step.move?.split(" ") ?? [];
  const place = asked ? words.lastIndexOf(asked) : -1;
  return place < 0 ? undefined : words.map((word, at) => (at === place ? name : word)).join(" ");
}

/** What the lesson itself has to say about a move. */
export const foreseen = ({ instead }: LessonStep, move: string): string | undefined =>
  instead[move] ?? instead[move.split(" ")[0] ?? ""];
