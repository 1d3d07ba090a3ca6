import type { GameInfo, Rules } from "../../api/types";
import { asStaked } from "../../lobby/HouseRules";
import { presetValue, valueInWords } from "../../rules/houseRules";

export interface Difference {
  key: string;
  title: string;
  table: string;
  lesson: string;
}

/** Where a table's rules are not the `house` preset, which is what every lesson teaches. */
export function differences(inCents: GameInfo, rules: Rules | null): Difference[] {
  const game = asStaked(inCents);
  return game.options.flatMap((option) => {
    if (!rules || !(option.key in rules)) return [];
    const table = valueInWords(game, option, rules[option.key]);
    const lesson = valueInWords(game, option, presetValue(game.presets.house ?? {}, option));
    return table === lesson ? [] : { key: option.key, title: option.title, table, lesson };
  });
}
