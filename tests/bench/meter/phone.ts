import type { Page } from '@playwright/test';

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** How fast the visitor's phone is. */
export interface Speed {
  readonly bitsASecond: number;
  readonly cpuSlowdown: number;
}

export const USUAL_SPEED: Speed = { bitsASecond: 9e6, cpuSlowdown: 1 };
export const SLOW_PHONE: Speed = { bitsASecond: 1.6e6, cpuSlowdown: 4 };

/** Chromium slows the page's own thread, by keeping it busy. So CPU time then says nothing. */
export async function slowDown(page: Page, { cpuSlowdown }: Speed): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
}
