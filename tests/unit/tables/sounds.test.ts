import { expect, test } from 'vitest';
import { randomStrategy } from '../../../src/play/seats.ts';
import { LISTINGS } from '../../../src/tables/browser.ts';
import { sounds as rogueSounds } from '../../../src/tables/poker-rogue/view/sounds.ts';
import { sitAt } from '../play/sit-at.ts';

/** The music and cues of each view state of a game of random moves. */
async function heardAt(listing) {
  const { table, loadSounds } = await listing.load();
  const { musicFor, cuesFor } = await loadSounds();
  const { clock, viewStates } = await sitAt(table, { player: randomStrategy(), opponent: randomStrategy() });
  while (clock.hurry());
  return viewStates.map((viewState, index) => {
    const news = viewState.events.slice(viewStates[index - 1]?.events.length);
    return { ...musicFor(viewState), cues: news.flatMap((event) => cuesFor(event, viewState)) };
  });
}

test.each(LISTINGS)('$name has its own theme, grows dangerous, calms down and ends with one sting', async (listing) => {
  const heard = await heardAt(listing);
  const dangers = heard.map(({ danger }) => danger);
  expect(heard[0].theme).toBe(listing.id);
  expect(dangers[0]).toBeLessThan(0.25);
  expect(Math.max(...dangers)).toBeGreaterThanOrEqual(0.5);
  expect(dangers.filter((danger) => !(danger >= 0 && danger <= 1))).toEqual([]);
  expect(dangers.at(-1)).toBe(0);
  const stings = heard.flatMap(({ cues }) => cues).filter(({ effect }) => /^(win|loss|draw|triumph)$/.test(effect));
  expect(stings).toHaveLength(1);
});

test('a boss has its own theme, which tightens in its second phase', () => {
  const against = (changes) =>
    rogueSounds.musicFor({
      view: { hp: 50, maxHp: 50, scene: { kind: 'fight', rank: 'boss', handsLeft: 5, phase: 1, ...changes } },
    });
  expect([against({ rank: 'elite' }).theme, against().theme]).toEqual(['poker-rogue', 'boss']);
  expect(against({ phase: 2 }).danger).toBeGreaterThan(against().danger);
});
