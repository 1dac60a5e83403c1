import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LOCKED_IDS } from '../../../../src/tables/poker-rogue/content/unlocks.ts';
import { creditRun, HISTORY_LENGTH } from '../../../../src/tables/poker-rogue/meta/credit.ts';
import {
  buyUnlock,
  dailySeed,
  knownRun,
  newProfile,
  PROFILE_VERSION,
  refuseUnlock,
  setupFor,
} from '../../../../src/tables/poker-rogue/meta/profile.ts';
import { exportProfile, importProfile } from '../../../../src/tables/poker-rogue/meta/transfer.ts';
import { BLANK_NOTES } from '../../../../src/tables/poker-rogue/rules/reads.ts';
import { act, CONTINUE, fight, newRun, play } from './position.ts';

const game = (changes, match = 1) => ({ seed: 'meta', match, state: newRun(changes) });
const LOST = { path: [0], scene: { kind: 'over', end: 'fell', by: 'witch' } };
const WON = { path: Array(15).fill(0), scene: { kind: 'over', end: 'won', by: null } };
const played = creditRun(newProfile(), game(WON), 5);

describe('the profile', () => {
  it('earns Markers once for a seed, even after the run has left the history', () => {
    let profile = played;
    for (let match = 2; match < 60; match++) profile = creditRun(profile, game(LOST, match), match);
    expect(profile.history).toHaveLength(HISTORY_LENGTH);
    expect(profile.history[0]).toMatchObject({ match: 59, end: 'fell', by: 'witch', floors: 0 });
    expect(creditRun(profile, game(WON), 99).markers).toBe(profile.markers);
  });

  it('counts a daily that is won at the second try, for all but Markers', () => {
    const tried = creditRun(newProfile(), game(LOST), 0);
    expect(creditRun(tried, game(WON), 1)).toMatchObject({
      markers: tried.markers,
      wins: 1,
      difficulty: 1,
      history: [{ end: 'won', markers: 0 }, { end: 'fell' }],
    });
  });

  it.each([
    ['fight', 3],
    ['elite', 5],
    ['boss', 8],
  ])('pays for a knocked-out %s on the third floor, at whichever press the run is abandoned', (rank, markers) => {
    let state = play(fight({ enemyHp: 1, rank, run: { path: [0, 0, 0] } }), act('strike'));
    const paid = [];
    while (paid.length < 20 && state.scene.kind !== 'map') {
      paid.push(creditRun(newProfile(), { seed: 'meta', match: 1, state }, 0).markers);
      state = play(state, CONTINUE);
    }
    expect([state.scene.kind, ...new Set(paid)]).toEqual(['map', markers]);
  });

  it('carries along what only another release knows, and deals and shows none of it', () => {
    const [run] = played.history;
    const foreign = {
      ...run,
      by: 'moth',
      loadout: 'moon',
      relics: ['moon', 'anvil'],
      skills: [{ id: 'x', upgraded: true }],
    };
    const theirs = {
      ...played,
      markers: 10,
      difficulty: 9,
      unlocked: ['moon'],
      history: [foreign],
      notebook: { moth: BLANK_NOTES },
      diary: ['tell'],
    };
    const profile = importProfile(JSON.stringify(theirs));
    const after = buyUnlock(profile, 'shakedown');
    expect(after).toEqual({ ...theirs, markers: 0, unlocked: ['moon', 'shakedown'] });
    expect(setupFor(after, 'drifter', 9)).toEqual({ loadout: 'drifter', difficulty: 5, unlocked: ['shakedown'] });
    expect(knownRun(foreign)).toEqual({ end: 'won', difficulty: 0, by: null, skills: [], relics: ['anvil'] });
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

  const ENDLESS = { endless: 'on', path: Array(17).fill(0) };
  it.each([
    ['at the offer to stay', { path: WON.path, scene: { kind: 'victory' } }, 15, null],
    ['on the endless map', ENDLESS, 17, null],
    ['in an endless fight', { ...ENDLESS, scene: fight().scene }, 16, null],
    ['on falling there', { ...ENDLESS, scene: fight({ end: 'fell' }).scene }, 16, 'goblin-maniac'],
    ['at its summary', { ...ENDLESS, scene: { kind: 'over', end: 'won', by: 'witch' } }, 16, 'witch'],
  ])('counts a win that was left %s', (_where, changes, floors, by) => {
    expect(creditRun(newProfile(), game(changes), 0)).toMatchObject({ wins: 1, history: [{ end: 'won', floors, by }] });
  });

  it('adds up the notes of its runs, and keeps its records when their runs have left the history', () => {
    const notes = (strong, weak) => ({ ...BLANK_NOTES, strike: { strong, weak }, tell: { strong: weak, weak: 0 } });
    const stats = { ...newRun().stats, bestHit: 9000 };
    let profile = creditRun(
      newProfile(),
      game({ ...WON, stats, notebook: { witch: notes(1, 2), oracle: notes(4, 0) } }),
      0,
    );
    for (let match = 2; match <= 61; match++)
      profile = creditRun(profile, game({ ...LOST, notebook: { witch: notes(0, 1) } }, match), 0);
    expect(profile.notebook).toEqual({ witch: notes(1, 62), oracle: notes(4, 0) });
    expect(profile.best).toEqual({ floor: 15, hit: 9000 });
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
    expect(importProfile(text)).toEqual(played);
    expect(importProfile(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(played);
  });

  it('of version 1 takes its records from its history', () => {
    const { notebook: _notebook, best: _best, ...older } = played;
    const history = [{ ...played.history[0], floors: 3, stats: { ...newRun().stats, bestHit: 88 } }, ...played.history];
    expect(importProfile(JSON.stringify({ ...older, version: 1, history }))).toEqual({
      ...played,
      history,
      best: { floor: 15, hit: 88 },
    });
  });

  it.each(['originals', 'backup'])('is found within the file of %s', (name) => {
    const file = readFileSync(new URL(`../../../fixtures/v1/${name}.json`, import.meta.url), 'utf8');
    expect(importProfile(file)).toMatchObject({ markers: 2, history: [{ by: 'goblin-maniac' }] });
  });

  it.each([
    [' \n', 'is empty'],
    [text.slice(0, 50), 'cut short'],
    ['<!doctype html><title>Sign in</title>', 'is a web page'],
    [Buffer.from(text, 'utf16le').toString(), 'not UTF-8'],
    ['null', 'not a PokerRogue profile'],
    ['['.repeat(100_000) + ']'.repeat(100_000), 'not a PokerRogue profile'],
    [edited({ version: PROFILE_VERSION + 1 }), 'newer release'],
    [
      edited({ version: `${PROFILE_VERSION}` }),
      `version is "${PROFILE_VERSION}". It can be ${PROFILE_VERSION}, without quotes.`,
    ],
    [edited({ markers: -1 }), 'markers is -1. It can be 0 or more.'],
    [edited({ history: undefined }), 'history is missing'],
    [edited({ unlocked: [7] }), 'unlocked[0] is 7. It can be text.'],
  ])('names the cause when bad %#', (bad, cause) => {
    expect(() => importProfile(bad)).toThrow(cause);
  });
});
