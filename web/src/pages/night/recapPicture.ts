/** The recap, painted as a picture to keep or to send round. */

import type { Honour, Recap } from "../../api/types";
import { drawAvatar } from "../../parts/drawAvatar";
import { namesOf } from "../../session/Honours";

const WIDTH = 1080;
const MARGIN = 60;
const HEAD = 260;
const CARD = 190;
const GAP = 24;
const WIN = 72;
const MOST_FACES = 3;

type Brush = CanvasRenderingContext2D;

/** A dark device's picture is the same as anyone's, so these are not the page's own colours. */
const [FELT, FELT_DARK, BRASS, PAPER, INK] = [
  "#1b6a4a",
  "#0b3726",
  "#f4d27c",
  "#fbf5e4",
  "#29200f",
];

const font = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(name);

export async function recapPicture({ began, honours, wins }: Recap): Promise<Blob> {
  const [display, body] = [font("--font-display"), font("--font-body")];
  await document.fonts.load(`700 1em ${display}`);
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  canvas.height = HEAD + honours.length * (CARD + GAP) + wins.length * WIN + MARGIN + GAP;
  const brush = canvas.getContext("2d");
  if (!brush) throw new Error("This browser cannot paint the picture.");

  const felt = brush.createLinearGradient(0, 0, 0, canvas.height);
  felt.addColorStop(0, FELT);
  felt.addColorStop(1, FELT_DARK);
  brush.fillStyle = felt;
  brush.fillRect(0, 0, WIDTH, canvas.height);

  /** A long line is set smaller, rather than cut. */
  function write(text: string, [x, y]: [number, number], size: number, face: string, ink: string) {
    if (!brush) return;
    const set = (pixels: number) => `${face === display ? 700 : 400} ${pixels}px ${face}`;
    const room = WIDTH - MARGIN - GAP - x;
    brush.font = set(size);
    brush.font = set(size * Math.min(1, room / brush.measureText(text).width));
    brush.fillStyle = ink;
    brush.fillText(text, x, y);
  }

  write("Game Night", [MARGIN, 145], 110, display, BRASS);
  const day = new Date(began * 1000).toLocaleString("en-US", { dateStyle: "full" });
  write(day, [MARGIN, 215], 40, body, PAPER);

  let top = HEAD;
  for (const [place, honour] of honours.entries()) {
    card(brush, top, place ? PAPER : BRASS);
    const left = faces(brush, honour, MARGIN + GAP, top + GAP, CARD - 2 * GAP) + GAP;
    write(honour.title.toUpperCase(), [left, top + 50], 28, body, INK);
    write(namesOf(honour), [left, top + 112], 60, display, INK);
    write(honour.detail, [left, top + 160], 34, body, INK);
    top += CARD + GAP;
  }
  for (const win of wins) {
    const left = faces(brush, win, MARGIN + GAP, top + GAP, WIN - 14) + GAP;
    write(`${win.title}: ${namesOf(win)}, ${win.detail}`, [left, top + 66], 38, body, PAPER);
    top += WIN;
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The picture is too big.")))),
  );
}

/** A thick round line rounds the corners, as old browsers have no `roundRect`. */
function card(brush: Brush, top: number, colour: string) {
  const box = [MARGIN + GAP, top + GAP, WIDTH - 2 * (MARGIN + GAP), CARD - 2 * GAP] as const;
  brush.fillStyle = brush.strokeStyle = colour;
  brush.lineJoin = "round";
  brush.lineWidth = 2 * GAP;
  brush.strokeRect(...box);
  brush.fillRect(...box);
}

/** Gives where they end on the right. */
function faces(brush: Brush, { players }: Honour, left: number, top: number, size: number): number {
  const shown = players.slice(0, MOST_FACES);
  const step = size * 0.65;
  for (const [seat, player] of shown.entries()) {
    drawAvatar(brush, { seat, ...player }, left + seat * step, top, size);
  }
  return left + (shown.length - 1) * step + size;
}
