/**
 * The avatars, as plain shapes that both an SVG and a canvas can draw. Each lies on a disc of
 * radius 32 about the origin, and is outlined so that it shows on any colour.
 */

import type { Look } from "../api/types";

export type AvatarName = NonNullable<Look["avatar"]>;

export interface Shape {
  path: string;
  fill: string | null;
  /** The width of its line in `INK`, or 0 for none. */
  line: number;
}

export const RADIUS = 32;
export const INK = "#2a1c14";

const WHITE = "#fffdf6";
const CREAM = "#ffe9c4";
const PINK = "#ffa9b5";
const ROSE = "#f2788f";
const GOLD = "#ffc533";
const AMBER = "#f58a1f";
const BROWN = "#96592f";
const COAL = "#3a3744";

const solid = (fill: string, path: string): Shape => ({ path, fill, line: 1.8 });
const patch = (fill: string, path: string): Shape => ({ path, fill, line: 0 });
const stroke = (path: string, line = 1.6): Shape => ({ path, fill: null, line });

/** A path and its mirror image. It may use only absolute pairs of coordinates: M, L, Q and C. */
const both = (path: string) =>
  path + path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => `${-x} ${y}`);

const oval = (x: number, y: number, wide: number, tall = wide) =>
  `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${2 * wide} 0a${wide} ${tall} 0 1 0 ${-2 * wide} 0`;

const ovals = (x: number, y: number, wide: number, tall = wide) =>
  oval(x, y, wide, tall) + oval(-x, y, wide, tall);

/** The light falls on both from the same side. */
const eyes = (x: number, y: number, size = 3) => [
  patch(INK, ovals(x, y, size, size * 1.15)),
  patch(WHITE, [x, -x].map((at) => oval(at + size / 3, y - size / 2.5, size / 2.7)).join("")),
];

const cheeks = (x: number, y: number, fill = PINK) => patch(fill, ovals(x, y, 3.4, 2.3));

/** A nose, with the two curls of a mouth under it. */
const snout = (y: number, fill = INK, wide = 3.6) => [
  stroke(both(`M0 ${y + 2}L0 ${y + 4}C0 ${y + 7.5} 4.5 ${y + 7.5} 5.5 ${y + 4.5}`)),
  solid(fill, both(`M0 ${y - 2}C${wide} ${y - 2.4} ${wide + 1} ${y} 0 ${y + 2.2}`)),
];

const laugh = (y: number, wide: number) => [
  solid(INK, both(`M0 ${y}L${wide} ${y}Q${wide - 1} ${y + 5.5} 0 ${y + 5.5}`)),
  patch(ROSE, oval(0, y + 4, wide / 2, 1.6)),
];

const around = (count: number, radius: number, size: number) =>
  Array.from({ length: count }, (_, step) => {
    const angle = (step / count) * 2 * Math.PI;
    return oval(radius * Math.sin(angle), radius * Math.cos(angle), size);
  }).join("");

const FOX = both("M0 -14C12 -14 19 -7 21 2L26 8C19 17 8 20 0 24");
const MANE = around(12, 20, 6.5);
const PENGUIN = both("M0 -23C15 -23 23 -10 23 5C23 19 12 24 0 24");

export const AVATARS: Record<AvatarName, Shape[]> = {
  fox: [
    solid(AMBER, both("M3 -12Q9 -21 17 -24Q23 -14 20 0")),
    patch(INK, both("M10 -12Q12 -16 15.5 -18.5Q18 -13 17 -7")),
    patch(AMBER, FOX),
    patch(WHITE, both("M0 15C5 14 4 5 13 5Q20 5 26 8C19 17 8 20 0 24")),
    stroke(FOX, 1.8),
    ...eyes(9, 2),
    patch(INK, oval(0, 15, 3.8, 2.8)),
  ],
  owl: [
    solid(BROWN, both("M0 -16Q10 -17 19 -22Q21 -16 20 -11C28 6 20 25 0 25")),
    patch("#d9a066", both("M0 8Q12 8 14 19Q8 24 0 24")),
    solid(CREAM, ovals(9.5, -2, 9.5)),
    patch(GOLD, ovals(9, -2, 6.6)),
    ...eyes(8.5, -2, 4.2),
    solid(AMBER, both("M0 3L3.6 5.5L0 12")),
    stroke(both("M2.5 16Q5 19.5 7.5 16")),
  ],
  cat: [
    solid("#9aa3b5", both("M0 -14L6 -13.5Q12 -20 18 -22Q22 -14 20.5 -5C27 12 17 22 0 22")),
    patch(PINK, both("M11 -12L16.5 -17Q18 -13 17.5 -8")),
    patch("#5f6880", both("M0 -13L1.6 -13L0 -4M3.5 -12.6L6.5 -12L4.5 -6")),
    patch(WHITE, oval(0, 13, 10, 7.5)),
    ...eyes(9.5, 2, 3.3),
    ...snout(9, ROSE, 2.6),
    stroke(both("M15 9L27 7M15 13L25 15"), 1.3),
  ],
  dog: [
    solid("#f3cf94", both("M0 -19C13 -19 18 -9 18 4C18 16 10 22 0 22")),
    patch("#c98443", oval(8.5, -3, 6.5, 7.5)),
    solid(BROWN, both("M10 -17C22 -21 30 0 26 9C23 14 17 11 16.5 3Q16 -10 10 -17")),
    patch(WHITE, oval(0, 12, 10.5, 8.5)),
    solid(ROSE, both("M0 13L3.6 14C5 21 3 24.5 0 24.5")),
    patch(WHITE, ovals(3, 11.5, 3.6, 3)),
    ...eyes(7.5, -2),
    ...snout(7.5, INK, 4.6),
  ],
  bear: [
    solid(BROWN, ovals(15, -14.5, 7.5)),
    patch("#e5b27c", ovals(15, -14.5, 3.8)),
    solid("#ad6d3b", oval(0, 3, 22, 20)),
    patch(CREAM, oval(0, 11, 10, 8.5)),
    ...eyes(9.5, -1),
    ...snout(8, INK, 4.4),
  ],
  panda: [
    solid(COAL, ovals(15.5, -14, 7.2)),
    solid(WHITE, oval(0, 3, 22.5, 20)),
    patch(COAL, both("M4 -1C5 -9 15 -6 17 3C18 12 3 10 4 -1")),
    patch(WHITE, ovals(9.5, 1, 3.3, 3.6)),
    ...eyes(9.2, 1, 2.2),
    cheeks(14, 13),
    ...snout(11),
  ],
  frog: [
    solid("#5dbb46", both("M0 -10L3 -10C3 -25 23 -24 20.5 -6C32 8 22 22 0 22")),
    patch("#d9f29b", both("M0 12Q12 12 20 14.5Q13 21 0 21")),
    solid(WHITE, ovals(11.8, -11.5, 5.6)),
    ...eyes(11.2, -11.2),
    cheeks(18.5, 3),
    patch(INK, ovals(2.6, -1, 1)),
    solid(INK, both("M0 7Q8 7 14 5Q11 16 0 16")),
    patch(ROSE, oval(0, 13.4, 5.5, 2.4)),
  ],
  rabbit: [
    solid(WHITE, both("M3 -5C0 -20 5 -28 10 -27.5C17 -26 17 -14 12 -2")),
    patch(PINK, both("M6.5 -7C5 -17 7 -23 9.5 -23C13 -22 12 -14 9.5 -6")),
    solid(WHITE, both("M0 -8C13 -8 19 3 19 12C19 21 10 25 0 25")),
    ...eyes(8, 6),
    cheeks(13, 13.5),
    ...snout(11, ROSE, 2.4),
  ],
  pig: [
    solid(ROSE, both("M6 -14Q13 -22 21 -19Q24 -12 19 -4")),
    solid("#ffc2c7", oval(0, 3.5, 22, 19.5)),
    ...eyes(10, -2),
    cheeks(15.5, 7, ROSE),
    solid("#ff96a6", oval(0, 7.5, 8.5, 6.2)),
    patch(INK, ovals(3.1, 7.5, 1.4, 2.3)),
    stroke("M-4 17Q0 20 4 17"),
  ],
  lion: [
    { path: MANE, fill: INK, line: 3.6 },
    patch("#c2571f", MANE + oval(0, 0, 20)),
    solid(GOLD, ovals(12, -12, 4.5)),
    solid(GOLD, oval(0, 1.5, 17, 16.5)),
    patch(WHITE, ovals(4, 9.5, 5.5, 4.8) + oval(0, 13, 4, 3.5)),
    ...eyes(7.2, -2, 2.7),
    ...snout(5.5, BROWN),
  ],
  penguin: [
    patch(COAL, PENGUIN),
    patch(WHITE, both("M0 -5C4 -18 18 -13 18.5 5C19 18 10 24 0 24")),
    stroke(PENGUIN, 1.8),
    ...eyes(8.5, 0),
    cheeks(13, 8),
    solid(AMBER, both("M0 4Q4 4 6 7Q3 12 0 13")),
  ],
  monkey: [
    solid(BROWN, ovals(20.5, 1, 7)),
    patch("#f7cfa0", ovals(22, 1, 3.6)),
    solid(BROWN, "M-6 -18L-4 -25L0 -21L5 -25L6 -18"),
    solid(BROWN, oval(0, 1.5, 20, 21)),
    patch("#f7cfa0", ovals(6.5, -3, 8.2, 8.8) + oval(0, 10.5, 14.5, 10)),
    ...eyes(6.5, -3, 2.8),
    patch(INK, ovals(1.8, 5, 1)),
    ...laugh(10.5, 7),
  ],
  koala: [
    solid("#a9b0bd", ovals(17, -9, 10)),
    patch("#ffe3e6", ovals(18, -9, 5.8)),
    solid("#bcc3ce", oval(0, 4.5, 20, 18.5)),
    ...eyes(10.5, 2, 2.6),
    cheeks(13, 10),
    solid(COAL, both("M0 -2C4 -2 5 5 5 9C5 12 2 13 0 13")),
    patch("#777385", oval(1.4, 2.5, 1.1, 2.2)),
    stroke("M-3.5 16.5Q0 19 3.5 16.5"),
  ],
  octopus: [
    solid(
      "#9259d6",
      both(
        "M0 -24C20 -24 21 -4 15 6Q19 10 22 5C28 2 29 17 16 15Q22 20 17 22.5Q11 24 8 16Q9 26 4 26Q0 25 0 17",
      ),
    ),
    patch("#c9a2f5", oval(-7, -16, 3, 2.2) + oval(0, -19, 1.6) + oval(-12, -11.5, 1.4)),
    solid(WHITE, ovals(7, -4, 5, 5.5)),
    ...eyes(6.4, -3.5, 2.7),
    ...laugh(5.5, 4),
  ],
  whale: [
    solid(
      WHITE,
      "M-6 -11C-8 -18 -17 -14 -16 -20C-14 -25 -7 -23 -6 -17C-5 -25 3 -26 4 -21C5 -15 -4 -18 -6 -11",
    ),
    solid(
      "#3577d4",
      "M-26 7C-26 -13 8 -14 11 4Q17 6 17 -2Q11 -5 12 -11Q17 -10 19 -7Q21 -11 26 -11Q27 -4 22 -1C23 14 12 22 -5 22C-17 22 -26 17 -26 7",
    ),
    solid("#dff3ff", "M-25.5 10Q-10 16 -3 10.5Q-1 19 5 21C-8 24 -23 20 -25.5 10"),
    patch(INK, oval(-9, 3, 2.9, 3.3)),
    patch(WHITE, oval(-8, 1.8, 1.1)),
    patch(PINK, oval(-1.5, 6, 3, 2)),
  ],
  chick: [
    solid(GOLD, "M-3 -16Q-11 -22 -6 -24Q-3 -24 -1 -20Q-1 -28 4 -26Q7 -24 3 -16"),
    solid(GOLD, both("M19 2Q25 2 27 -1Q28 11 18 14")),
    solid("#ffe14d", oval(0, 3.5, 21, 20.5)),
    ...eyes(9, 0),
    cheeks(14, 7.5, "#ffa37a"),
    solid(AMBER, both("M0 3L6 7L0 13")),
    stroke("M-5.5 7Q0 9 5.5 7", 1.3),
  ],
  cow: [
    solid(GOLD, both("M7 -16Q12 -18 12 -25Q20 -19 13 -11")),
    solid(COAL, both("M14 -10Q22 -14 27 -8Q23 0 15 -3")),
    solid(WHITE, both("M0 -18C15 -18 17 -6 17 10L0 10")),
    patch("#b9794a", "M3 -17C14 -16 16 -6 16 3C6 5 -1 -6 3 -17"),
    ...eyes(7.8, -4, 2.8),
    solid("#ffc2c7", oval(0, 13, 17.5, 10.5)),
    patch(INK, ovals(6.5, 10.5, 1.7, 2.2)),
    stroke("M-5 16.5Q0 20.5 5 16.5"),
  ],
};

/** Only bots have this one, so that nobody is taken for one. */
export const ROBOT: Shape[] = [
  stroke("M0 -14V-21", 2.2),
  solid("#ff5d5d", oval(0, -22.5, 3.4)),
  solid("#8792a6", "M-25 -2H25V10H-25Z"),
  solid("#e4e9f0", both("M0 -14L12 -14Q20 -14 20 -6L20 13Q20 21 12 21L0 21")),
  solid(COAL, both("M0 -8L10 -8Q15 -8 15 -3L15 1Q15 6 10 6L0 6")),
  patch("#7df3ff", ovals(7, -1, 3.2, 3.6)),
  solid(WHITE, "M-8 11H8V16H-8ZM-2.7 11V16M2.7 11V16"),
];
