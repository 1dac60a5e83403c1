import { expect } from 'vitest';

/** What a save must hold once opened: all that it held, under version 3's names. A shared run may gain unlocks. */
export function inTodaysWords(text) {
  const renamed = text
    .replaceAll('"bonus":', '"onCredit":')
    .replaceAll('"bonus"', '"credit"')
    .replaceAll('"collection"', '"rake"')
    .replaceAll('"collected"', '"raked"');
  const mayGrow = (key, value) => key === 'unlocked' && value.length > 0;
  return JSON.parse(renamed, (key, value) => (mayGrow(key, value) ? expect.arrayContaining(value) : value)).data;
}
