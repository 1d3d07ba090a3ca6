export const FARKLE = "turn 0";
export const SIX_OF_A_KIND = "six-of-a-kind";
