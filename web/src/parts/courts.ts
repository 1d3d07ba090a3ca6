/**
 * The figures on the court cards and the joker. Here a card is 200 by 280, and x = 0 runs down the
 * nose. They stand to the right of the index, and spread out only beneath it.
 */

import { JOKER } from "./cards";

/** `card.css` gives each its colour. A layer holds many shapes, as a table may show 80 cards. */
type Paint = "suit" | "gold" | "skin" | "white" | "hair" | "rose" | "line";
type Layer = [paint: Paint, path: string];

const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const pair = (x: number, y: number, r: number) => dot(-x, y, r) + dot(x, y, r);

const ROBE = "M-108 268C-106 224-78 204-44 186L-22 158H24L45 174V256Q45 268 33 268z";
const FACE = "M-28 72H28V110Q27 140 0 146-27 140-28 110z";
const EYES = pair(12, 101, 1.5) + pair(12, 103, 1.5);
const NOSE = "M1 103-3 116H2";

const KING: Layer[] = [
  ["suit", `${ROBE}M-28 60Q-30 30 0 28 30 30 28 60z`],
  ["gold", "M-26 170H26L14 268H-14z"],
  [
    "white",
    "M-26 152Q-46 172-60 194-36 220-30 268H-10Q-10 210-20 170H20Q10 210 10 268H28Q32 226 45 206V172L26 152z" +
      "M-30 74Q-42 98-38 120-48 142-28 148H28Q48 142 38 120 42 98 30 74z",
  ],
  ["skin", FACE],
  ["rose", pair(18, 112, 6)],
  ["white", "M-29 108Q-26 126-12 124H12Q26 126 29 108 40 164 0 200-40 164-29 108z"],
  ["white", "M0 120Q-14 114-25 134-8 139 0 128 8 139 25 134 14 114 0 120z"],
  [
    "gold",
    `M-31 80-38 36-18 56 0 24 18 56 38 36 31 80Q0 72-31 80z${pair(38, 32, 5)}${dot(0, 20, 6)}`,
  ],
  [
    "line",
    `${EYES}${NOSE}M-20 93Q-13 87-7 91M20 93Q13 87 7 91M-6 139Q0 144 6 139M0 160V178M-13 152-11 164M13 152 11 164` +
      `M0 56l4 6-4 6-4-6z${pair(20, 67, 1.5)}M-40 190v8M-26 214v8M-21 246v8M34 184v8M25 214v8M20 246v8` +
      dot(0, 222, 1.5) +
      dot(0, 246, 1.5),
  ],
];

const QUEEN: Layer[] = [
  ["suit", ROBE],
  ["gold", "M-22 164-50 190Q-34 220-12 230L-18 268H18L12 230Q34 220 45 196V176L22 160z"],
  [
    "hair",
    "M0 56Q-40 56-38 104-48 128-40 146-50 172-28 180-14 176-12 150H12Q14 176 28 180 48 172 40 146 48 128 38 104 40 56 0 56z",
  ],
  ["skin", "M-11 134H11V160Q14 176 28 182 22 208 0 212-24 208-30 182-14 176-11 160z"],
  ["skin", "M0 76Q-8 92-28 96V110Q-25 138 0 146 25 138 28 110V96Q8 92 0 76z"],
  ["rose", pair(17, 119, 6)],
  ["gold", "M-27 68-36 38Q-22 50-16 50-6 42 0 28 6 42 16 50 22 50 36 38L27 68Q0 58-27 68z"],
  [
    "white",
    pair(36, 34, 5) + dot(0, 23, 6) + pair(30, 128, 4) + pair(17, 182, 4) + pair(9, 189, 4),
  ],
  ["suit", `M0 190l5 7-5 7-5-7zM0 46l3 5-3 5-3-5z`],
  [
    "line",
    `${pair(12, 105, 1.5)}${pair(12, 107, 1.5)}M-19 102-13 105M19 102 13 105M-2 119Q0 121 2 119M-7 129Q0 136 7 129M-7 236 7 246-7 256M7 236-7 246 7 256`,
  ],
];

const JACK: Layer[] = [
  ["suit", ROBE],
  ["gold", "M-44 186-30 172 45 244V256Q45 268 33 268H26L-52 192z"],
  ["hair", "M-30 72Q-42 100-37 122-44 140-24 140H24Q44 140 37 122 42 100 30 72z"],
  ["skin", "M-12 134H12V160L0 170-12 160z"],
  ["skin", FACE],
  ["rose", pair(18, 118, 6)],
  [
    "white",
    "M-14 152-40 178-14 196 0 172 14 196 38 176 14 152 0 168z" + "M14 62Q0 26 43 14 46 50 14 62z",
  ],
  ["suit", "M-32 76Q-50 62-36 50-16 34 16 48 44 54 40 70L30 80z"],
  ["gold", `M-32 86-33 72Q0 62 33 72L32 86Q0 76-32 86z`],
  ["white", dot(19, 68, 7)],
  ["line", `${EYES}${NOSE}M-19 93-7 92M19 91 7 92M-10 127Q2 136 12 125M22 44 36 24`],
];

const JESTER: Layer[] = [
  ["suit", ROBE],
  [
    "gold",
    "M-16 152Q-40 180-66 196-48 204-34 196L-32 226Q-14 218-10 202L4 232Q16 216 16 200L38 212Q44 176 16 152z" +
      "M-16 80Q-22 36 14 20 4 44 18 80z",
  ],
  ["skin", `${pair(30, 110, 6)}M-12 134H12V160Q0 172-12 160z`],
  ["skin", FACE],
  ["rose", pair(19, 116, 7)],
  ["suit", "M-30 86Q-24 62-34 56-26 32-8 54L0 70 10 54Q36 30 42 70 26 62 30 86z"],
  [
    "gold",
    `M-31 90-31 78Q0 68 31 78V90Q0 80-31 90z${dot(-33, 58, 5)}${dot(40, 77, 5)}${dot(19, 19, 6)}`,
  ],
  [
    "white",
    `M-15 122Q0 127 15 122 12 137 0 137T-15 122z${dot(-32, 231, 6)}${dot(4, 238, 6)}${dot(37, 218, 6)}`,
  ],
  ["line", `${dot(-12, 102, 1.5)}${dot(-12, 104, 1.5)}M6 104Q12 98 19 104M-3 114Q0 118 4 114`],
];

export const COURTS: Record<string, Layer[]> = { K: KING, Q: QUEEN, J: JACK, [JOKER]: JESTER };
