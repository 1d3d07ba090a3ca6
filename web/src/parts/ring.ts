/** A place at the table's edge, as fractions of its width and height. */
export interface Place {
  x: number;
  y: number;
}

/** `count` evenly spaced fractions, drawn in from the corners while there is room. */
function spread(count: number, margin = 0): number[] {
  const step = (1 - 2 * margin) / count;
  if (count > 4 && margin === 0) return Array.from({ length: count }, (_, i) => i / (count - 1));
  return Array.from({ length: count }, (_, i) => margin + (i + 0.5) * step);
}

/** Places for `count` players, clockwise from the middle of the near edge. */
export function ring(count: number): Place[] {
  const side = count < 4 ? 0 : Math.floor(count * 0.3);
  const ends = count - 2 * side;
  const near = ends <= 4 ? 1 : ends <= 8 ? 3 : 5;
  const nearEdge = spread(near).map((x) => ({ x: 1 - x, y: 1 }));
  const middle = (near - 1) / 2;
  return [
    ...nearEdge.slice(middle),
    ...spread(side, 0.05).map((y) => ({ x: 0, y: 1 - y })),
    ...spread(ends - near).map((x) => ({ x, y: 0 })),
    ...spread(side, 0.05).map((y) => ({ x: 1, y })),
    ...nearEdge.slice(0, middle),
  ];
}
