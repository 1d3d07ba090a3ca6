import type { Totals } from "../../api/types";

/** Looser than the server's idea of one name, since it only prompts a question: José and Jose. */
const plain = (name: string) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "") || name;

export function namesakesOf({ id, name }: { id: string; name: string }, people: Totals[]) {
  const wanted = plain(name);
  return people.filter((other) => other.id !== id && plain(other.name) === wanted);
}
