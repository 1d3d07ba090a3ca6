/** Tells the second half of a double tap from a tap that was meant. */

const DOUBLE_TAP_MS = 600;
/** A finger never lands twice on quite the same spot, and a mouse does. */
const REACH_PIXELS = { finger: 40, mouse: 4 };

export interface Tap {
  time: number;
  x: number;
  y: number;
  by: keyof typeof REACH_PIXELS;
}

export class StrayTaps {
  private meant: Tap | null = null;
  private shifted = false;

  /** Something has come, gone or moved, so the same spot may now hold something else. */
  noteShift(): void {
    this.shifted = true;
  }

  /** A key has been pressed, so the next tap is no half of the last. */
  noteKey(): void {
    this.meant = null;
  }

  /** Call once for each tap, in order. */
  isStray(tap: Tap): boolean {
    const { meant, shifted } = this;
    const repeats =
      meant !== null &&
      tap.time - meant.time < DOUBLE_TAP_MS &&
      Math.hypot(tap.x - meant.x, tap.y - meant.y) <= REACH_PIXELS[tap.by];
    if (repeats && shifted) return true;
    this.meant = tap;
    this.shifted = false;
    return false;
  }
}
