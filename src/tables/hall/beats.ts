/** How long the hall dwells on each moment, in milliseconds at normal speed. */
export const BEATS = { passing: 1200, counting: 1500, closing: 2800 } as const;

/** The props, the staging and the sounds keep time by these: a stake crosses the felt, a flame waits, the note burns. */
export const [PUSH_MS, SNUFF_MS, BURN_MS] = [900, 600, 1400];
