import { INK, RADIUS } from "./avatarArt";
import { colourOf, initialOf, type Sitter, shapesOf } from "./looks";

/** Paints what `Avatar` shows, in a square `size` wide whose top left corner is at `x`, `y`. */
export function drawAvatar(
  context: CanvasRenderingContext2D,
  sitter: Sitter,
  x: number,
  y: number,
  size: number,
): void {
  const scale = size / (2 * RADIUS);
  context.save();
  context.translate(x + size / 2, y + size / 2);
  context.scale(scale, scale);
  context.beginPath();
  context.arc(0, 0, RADIUS, 0, 2 * Math.PI);
  context.fillStyle = colourOf(sitter.look, sitter.seat);
  context.fill();
  context.strokeStyle = INK;
  context.lineCap = "round";
  context.lineJoin = "round";
  const shapes = shapesOf(sitter);
  for (const { path, fill, line } of shapes ?? []) {
    const outline = new Path2D(path);
    if (fill) {
      context.fillStyle = fill;
      context.fill(outline);
    }
    if (line) {
      context.lineWidth = line;
      context.stroke(outline);
    }
  }
  if (!shapes) {
    const face = getComputedStyle(document.documentElement).getPropertyValue("--font-display");
    context.font = `700 38px ${face || "serif"}`;
    context.textAlign = "center";
    context.textBaseline = "alphabetic";
    context.fillStyle = INK;
    context.fillText(initialOf(sitter.name), 0, 13);
  }
  context.restore();
}
