import { describe, expect, it } from 'vitest';
import { LOCKED_IDS } from '../../../../src/tables/poker-rogue/content/unlocks.ts';
import { creditRun, HISTORY_LENGTH } from '../../../../src/tables/poker-rogue/meta/credit.ts';
import {
  buyUnlock,
  dailySeed,
  newProfile,
  refuseUnlock,
  setupFor,
} from '../../../../src/tables/poker-rogue/meta/profile.ts';
import { exportProfile, importProfile } from '../../../../src/tables/poker-rogue/meta/transfer.ts';
import { act, fight, newRun, play } from './position.ts';

const game = (changes, match = 1) => ({ seed: 'meta', match, state: newRun(changes) });
const LOST = { path: [0], scene: { kind: 'over', end: 'fell', by: 'witch' } };
const WON = { path: Array(15).fill(0), scene: { kind: 'over', end: 'won', by: null } };
const played = creditRun(newProfile(), game(WON), 5);

describe('the profile', () => {
  it('is paid once for a run, even after the run has left the history', () => {
    let profile = played;
    for (let match = 2; match < 60; match++) profile = creditRun(profile, game(LOST, match), match);
    expect(profile.history).toHaveLength(HISTORY_LENGTH);
    expect(profile.history[0]).toMatchObject({ match: 59, end: 'fell', by: 'witch', floors: 0 });
    expect(creditRun(profile, game(WON), 99)).toBe(profile);
  });

  it('can buy an unlock after a first run lost on the first floor', () => {
    const profile = creditRun(newProfile(), game(LOST), 0);
    const id = LOCKED_IDS.find((each) => !refuseUnlock(profile, each));
    const bought = buyUnlock(profile, id);
    expect(bought).toMatchObject({ markers: 0, unlocked: [id] });
    expect(refuseUnlock(bought, id)).toBe('Already yours.');
    expect(buyUnlock(bought, 'brawler')).toBe(bought);
  });

  it('pays an abandoned run for its progress alone', () => {
    expect(creditRun(newProfile(), game({}), 0)).toMatchObject({ markers: 0, history: [{ end: 'abandoned' }] });
    expect(creditRun(newProfile(), game({ path: [0, 0, 0] }), 0).markers).toBe(3);
  });

  it('counts a win that was left before its summary', () => {
    const state = play(fight({ enemyHp: 1, rank: 'boss', run: { path: WON.path } }), act('strike'));
    expect(creditRun(newProfile(), { seed: 'meta', match: 1, state }, 0).wins).toBe(1);
  });

  it('opens each of five difficulty levels by a win at the one below', () => {
    const after = (changes) => creditRun(played, game(changes, 2), 0).difficulty;
    expect([
      played.difficulty,
      after(WON),
      after({ ...LOST, difficulty: 1 }),
      after({ ...WON, difficulty: 1 }),
      after({ ...WON, difficulty: 5 }),
    ]).toEqual([1, 1, 1, 2, 5]);
    expect(setupFor(played, 'brawler', 3)).toEqual({ loadout: 'drifter', difficulty: 1, unlocked: [] });
  });

  it('has one daily seed for the whole world', () => {
    expect(dailySeed(new Date('2027-03-01T23:30:00-05:00'))).toBe('daily-2027-03-02');
  });
});

describe('a profile file', () => {
  const text = exportProfile(played);
  const edited = (changes) => JSON.stringify({ ...played, ...changes });

  it('reads back the same, also as Windows saves it', () => {
    expect(importProfile(text)).toEqual({ profile: played });
    expect(importProfile(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual({ profile: played });
  });

  it.each([
    [' \n', 'is empty'],
    [text.slice(0, 50), 'not valid JSON'],
    [Buffer.from(text, 'utf16le').toString(), 'not UTF-8'],
    ['null', 'not a PokerRogue profile'],
    ['['.repeat(100_000) + ']'.repeat(100_000), 'not a PokerRogue profile'],
    [edited({ version: 2 }), 'newer release'],
    [edited({ markers: -1 }), 'markers cannot be -1'],
    [edited({ history: undefined }), 'history is missing'],
    [edited({ unlocked: ['moon'] }), 'unlocked.0 cannot be "moon"'],
    [text.padEnd(1_000_001), 'over 1 MB'],
  ])('names the cause when bad %#', (bad, cause) => {
    expect(importProfile(bad).problem).toContain(cause);
  });
});
