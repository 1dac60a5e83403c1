import { combinations, times } from '../../../play/lists.ts';

export const SLOTS = 6;
export const SLOT_NUMBERS: readonly number[] = times(SLOTS, (index) => index + 1);

/** The live slots, ascending. */
export type Load = readonly number[];
export type SlotKnowledge = 'live' | 'blank' | 'unknown';

const loadsBySize = new Map<number, readonly Load[]>();

export function allLoads(liveRounds: number): readonly Load[] {
  const loads = loadsBySize.get(liveRounds) ?? combinations(SLOT_NUMBERS, liveRounds);
  loadsBySize.set(liveRounds, loads);
  return loads;
}

export function nextSlot(slot: number): number {
  return (slot % SLOTS) + 1;
}

export function shiftLoad(load: Load): Load {
  return load.map(nextSlot).sort((a, b) => a - b);
}

export function sameLoad(a: Load, b: Load): boolean {
  return a.length === b.length && a.every((slot, index) => slot === b[index]);
}

/** The loads that remain once `slot` has been seen. */
export function loadsGiven(loads: readonly Load[], slot: number, live: boolean): readonly Load[] {
  return loads.filter((load) => load.includes(slot) === live);
}

export function slotKnowledge(loads: readonly Load[], slot: number): SlotKnowledge {
  const liveCount = loadsGiven(loads, slot, true).length;
  if (liveCount === 0) return 'blank';
  return liveCount === loads.length ? 'live' : 'unknown';
}
