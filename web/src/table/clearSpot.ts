/** Where to lay a note so that it hides the least. */

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const STEP_PIXELS = 2;

const shared = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/**
 * How far to lift a note that lies at the foot of its room, and no higher than `ceiling`.
 * It keeps off `pointed` if it can at all, and then off as much of `others` as it can.
 */
export function clearSpot(note: Box, ceiling: number, pointed: Box[], others: Box[]): number {
  let best = { lift: 0, pointed: Infinity, others: Infinity };
  for (let lift = 0; note.top - lift >= ceiling; lift += STEP_PIXELS) {
    const at = { ...note, top: note.top - lift, bottom: note.bottom - lift };
    const hidden = (boxes: Box[]) => boxes.reduce((sum, box) => sum + shared(at, box), 0);
    const here = { lift, pointed: hidden(pointed), others: hidden(others) };
    if ((here.pointed - best.pointed || here.others - best.others) < 0) best = here;
  }
  return best.lift;
}
