import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { BOSSES_BY_ACT } from '../../../../src/tables/poker-rogue/content/foes.ts';
import { ENEMY_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { enemyHpAt } from '../../../../src/tables/poker-rogue/rules/enemy-hp.ts';
import { rogueRules as rules } from '../../../../src/tables/poker-rogue/rules/rules.ts';
import { pokerRogue } from '../../../../src/tables/poker-rogue/table.ts';
import { act, CONTINUE, fight, LOSING, newRun, play } from './position.ts';

const lastBoss = (run) =>
  fight({ enemy: 'auditor', rank: 'boss', enemyHp: 1, run: { path: Array(15).fill(0), ...run } });
const victory = play(lastBoss(), act('strike'), CONTINUE);
const stayed = play(victory, { type: 'stay' });

it.each([0, 1, 2])('gives every boss of act index %i more HP than any of its elites', (index) => {
  const hp = (floor, rank) => (id) => enemyHpAt(newRun(), 5 * index + floor, id, rank);
  expect(Math.min(...BOSSES_BY_ACT[index].map(hp(4, 'boss')))).toBeGreaterThan(
    Math.max(...ENEMY_IDS.map(hp(3, 'elite'))),
  );
});

it('heals when a boss falls, and not again after its hands on credit', () => {
  const boss = (number) => fight({ enemy: 'landlady', rank: 'boss', enemyHp: 1, hand: { number }, run: { hp: 9 } });
  expect(play(boss(3), act('strike'), CONTINUE).hp).toBe(29);
  const owing = play(boss(2), act('strike'), CONTINUE);
  expect(owing.hp).toBe(29);
  expect(
    play(
      { ...owing, hp: 150, scene: { ...owing.scene, hand: { ...owing.scene.hand, intent: 'guard' } } },
      act('dodge'),
      CONTINUE,
    ).hp,
  ).toBe(150);
});

describe('after the last boss', () => {
  it('the player may cash out, and a scenario with its own map just ends', () => {
    expect(rules.result(victory)).toBe(null);
    expect(rules.result(play(victory, CONTINUE))).toBe('player');
    expect(rules.result(play(lastBoss({ endless: 'closed' }), act('strike'), CONTINUE))).toBe('player');
  });

  it('staying pays the boss’s spoils and opens an act, and so does each boss after', () => {
    expect(v.parse(pokerRogue.schemas.state, stayed)).toMatchObject({
      scene: { kind: 'reward' },
      stats: { bosses: 1 },
      floors: { length: 20 },
    });
    const next = play(
      lastBoss({ floors: stayed.floors, endless: 'on', path: Array(20).fill(0) }),
      act('strike'),
      CONTINUE,
    );
    expect(next.floors.map((floor) => floor.act).slice(-6)).toEqual([4, 5, 5, 5, 5, 5]);
  });

  it('HP doubles and doubles', () => {
    const [first, ...later] = [15, 17, 19].map((floor) => enemyHpAt(stayed, floor, 'goblin-maniac', 'fight'));
    expect(first).toBeGreaterThanOrEqual(enemyHpAt(stayed, 14, 'auditor', 'boss'));
    // HP is rounded to two significant figures.
    expect(later).toEqual([2, 4].map((times) => Number((times * first).toPrecision(2))));
  });

  it('a fall is still a won run', () => {
    const fallen = play(fight({ hand: LOSING, run: { hp: 1, endless: 'on' } }), act('strike'), CONTINUE);
    expect(fallen.scene).toEqual({ kind: 'over', end: 'won', by: 'goblin-maniac' });
  });
});
