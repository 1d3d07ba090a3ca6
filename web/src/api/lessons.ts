/** The lessons' routes. The server keeps nothing, so each request says which lesson, and for whom. */

import { persistently, request } from "./http";
import type { Lesson, Stakes } from "./types";

export interface Enrolment {
  game: string;
  /** Which of the game's lessons, from 0. */
  number: number;
  name: string;
  stakes: Stakes;
}

function ask<T>({ game, number, name, stakes }: Enrolment, path = "", more = {}) {
  const query = new URLSearchParams({ name, stakes, ...more });
  return request<T>(`/api/ui/lessons/${game}/${number}${path}?${query}`);
}

export const getLesson = (of: Enrolment) => persistently(() => ask<Lesson>(of));
export const getRefusal = (of: Enrolment, scene: number, move: string) =>
  ask<string | null>(of, `/${scene}/refusal`, { move });
export const getLessonLookup = <T>(of: Enrolment, scene: number, name: string) =>
  persistently(() => ask<T>(of, `/${scene}/lookups/${name}`));

let titles: Promise<Record<string, string[]>> | undefined;

/** Each game's lessons. Every card of the home page asks, and one request serves them all. */
export function getLessonTitles() {
  titles ??= request<Record<string, string[]>>("/api/ui/lessons").catch((error) => {
    titles = undefined;
    throw error;
  });
  return titles;
}
