/** Choosing dice. A selection is places in the roll, and is always empty or one of the keeps. */

import type { Keep } from "./generated";

/** The places in `roll` of `dice`, taking the `preferred` places first. */
export function placesOf(dice: number[], roll: number[], preferred: number[]): number[] {
  const free = [...new Set([...preferred, ...roll.keys()])];
  return dice.flatMap((face) => {
    const found = free.findIndex((place) => roll[place] === face);
    return found < 0 ? [] : free.splice(found, 1);
  });
}

export function keepFor(picked: number[], roll: number[], keeps: Keep[]): Keep | undefined {
  const faces = String(picked.map((place) => roll[place]).sort());
  return keeps.find((keep) => String([...keep.dice].sort()) === faces);
}

/** The selection after a tap. Dice that score only together come and go together. */
export function toggled(place: number, picked: number[], roll: number[], keeps: Keep[]): number[] {
  const adding = !picked.includes(place);
  const wanted = adding ? [...picked, place] : picked.filter((other) => other !== place);
  const offers = keeps
    .map((keep) => placesOf(keep.dice, roll, wanted))
    .sort((a, b) => a.length - b.length);
  const within = (part: number[], whole: number[]) => part.every((one) => whole.includes(one));
  if (adding) return offers.find((offer) => within(wanted, offer)) ?? picked;
  return offers.filter((offer) => within(offer, wanted)).pop() ?? [];
}
