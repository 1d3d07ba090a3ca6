/** Telling a table's rules by how they differ from a preset. */

import type { GameInfo, Option, Rules } from "../api/types";
import { clients } from "../games/registry";
import { money, points } from "../parts/format";

export const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

function changedOptions(game: GameInfo, rules: Rules, preset: Rules): Option[] {
  const text = (of: Rules, option: Option) => JSON.stringify(presetValue(of, option));
  return game.options.filter((option) => text(rules, option) !== text(preset, option));
}

export const onlyPad = (game: GameInfo) => !game.modes.includes("table");

/** Rules that an earlier release saved lack the options that came later. */
export function presetValue(preset: Rules, option: Option): unknown {
  return option.key in preset ? preset[option.key] : option.default;
}

/** `name` is the preset's key. */
export function nearestPreset(game: GameInfo, rules: Rules) {
  const candidates = Object.entries(game.presets).map(([name, preset]) => ({
    name,
    title: game.variants[name]?.title ?? name,
    changed: changedOptions(game, rules, preset),
  }));
  candidates.sort((a, b) => a.changed.length - b.changed.length);
  return (
    candidates[0] ?? { name: "house", title: "House", changed: changedOptions(game, rules, {}) }
  );
}

export const listOption = (game: GameInfo, option: Option) =>
  clients[game.name]?.lists?.[option.key];

export function valueInWords(game: GameInfo, option: Option, value: unknown): string {
  const list = listOption(game, option);
  if (list && Array.isArray(value)) return list.inWords(value);
  if (value === null) return "none";
  if (option.kind === "text") return String(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") {
    return option.unit === "cents" ? money(value) : `${points(value)} ${option.unit ?? ""}`.trim();
  }
  return option.choices.find((choice) => choice.value === value)?.label ?? JSON.stringify(value);
}

/** A refusal names options by key, and a form shows only titles. Keys that are words can stay. */
export function withTitles(game: GameInfo, reason: string): string {
  return reason.replace(/\w+_\w+/g, (word) => {
    const option = game.options.find(({ key }) => key === word);
    return option ? `“${option.title}”` : word;
  });
}

/** A preset's rules, under the name that someone looked for if the game takes one. */
export function startingRules(game: GameInfo, preset = "house", name = ""): Rules {
  const option = game.options.find(({ kind }) => kind === "text");
  return { ...game.presets[preset], ...(option && name && { [option.key]: name }) };
}

/** The few options that families argue about, and then the rest. */
export function byInterest({ options, main_options }: GameInfo): [Option[], Option[]] {
  const main = main_options.flatMap((key) => options.filter((option) => option.key === key));
  return main.length > 0 ? [main, options.filter((each) => !main.includes(each))] : [options, []];
}
