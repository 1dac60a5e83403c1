/** Shares out the painting of one frame, so that a motion does not stutter when many panels change at once. */
export interface PaintBudget {
  /** Whether to paint this many pixels now. The first to ask may, and so may whatever cannot wait. */
  allows(pixels: number, canWait: boolean): boolean;
  isUsed(): boolean;
  hasRefused(): boolean;
}

export function createPaintBudget(mostPixels: number): PaintBudget {
  let spent = 0;
  let hasRefused = false;
  return {
    allows(pixels, canWait): boolean {
      const isAllowed = !canWait || spent === 0 || spent + pixels <= mostPixels;
      if (isAllowed) spent += pixels;
      else hasRefused = true;
      return isAllowed;
    },
    isUsed: () => spent > 0,
    hasRefused: () => hasRefused,
  };
}
