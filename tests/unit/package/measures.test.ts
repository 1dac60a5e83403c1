import { describe, expect, it } from 'vitest';
import { simulate } from '../../../src/index.ts';
import { seededChance } from '../../../src/play/chance.ts';
import { playOut } from '../../../src/play/simulate.ts';
import { balanceRows, playTrials } from '../../../src/tables/poker-rogue/balance.ts';
import { MARK_IDS } from '../../../src/tables/poker-rogue/content/ids.ts';
import { rogueGauge } from '../../../src/tables/poker-rogue/measures.ts';
import { skilled } from '../../../src/tables/poker-rogue/opponents/players.ts';
import { pokerRogue } from '../../../src/tables/poker-rogue/table.ts';
import { act, fight, LOSING } from '../tables/poker-rogue/position.ts';

const { rules, defaultSetup } = pokerRogue;

describe('PokerRogue’s measures', () => {
  it('agree with the events of the same runs', async () => {
    const events = [];
    for (const match of [1, 2, 3])
      playOut(rules, { player: skilled }, defaultSetup, 'a', match, (_move, step) => events.push(...step.events));
    const count = (isWanted) => events.filter(isWanted).length;
    let isBroken = false;
    const onCredit = count(({ type }) => {
      isBroken = type === 'broken' || (isBroken && type !== 'entered');
      return isBroken && type === 'dealt';
    });
    const { measures } = await simulate({ table: 'poker-rogue', player: 'skilled', matches: 3, seed: 'a' });
    expect(onCredit).toBeGreaterThan(0);
    expect(measures.creditHands).toBe(onCredit / count(({ type }) => type === 'dealt'));
    // Time Stop's first action has no event of its own.
    const strikes = count(({ type, action }) => type === 'acted' && action === 'strike');
    expect(measures.actions.strike).toBeCloseTo(strikes / count(({ type }) => type === 'acted'), 1);
  });

  it('take the first hit from the first won showdown', () => {
    const reading = rogueGauge.blank();
    const struck = [fight({ hand: LOSING }), fight({ hand: { intent: 'dodge' } }), fight(), fight({ tempo: 3 })].map(
      (run) => {
        const step = rules.apply(run, act('strike'), seededChance());
        rogueGauge.note(reading, act('strike'), step);
        return run.scene.enemyHp - step.state.scene.enemyHp;
      },
    );
    expect(new Set(struck).size).toBe(4);
    expect(reading).toMatchObject({ firstHit: struck[2], bestHit: struck[3], actions: { strike: 4 } });
  });

  it('count a hand without a choice as empty', () => {
    const open = fight();
    const closed = rules.apply(open, act('strike'), seededChance()).state;
    const reading = rogueGauge.blank();
    for (const state of [open, closed, open])
      rogueGauge.note(reading, { type: 'continue' }, { state, events: [{ type: 'dealt' }] });
    expect(reading).toMatchObject({ hands: 3, emptyHands: 1 });
  });

  it('take growth and length from won runs alone', () => {
    const run = (isWon, bestHit, hands) => ({ ...rogueGauge.blank(), isWon, firstHit: 10, bestHit, hands });
    const won = Array.from({ length: 21 }, (_, index) => run(true, 10 * (21 - index), 40));
    const lost = run(false, 9000, 3);
    expect(rogueGauge.summarise([lost, ...won])).toMatchObject({ growth: 11, growthTop: 20, handsInWin: 40 });
    expect(rogueGauge.summarise([lost])).toMatchObject({ growth: null, growthTop: null, handsInWin: null });
  });

  it('are given for each row of a balance table, beside its points over the first', async () => {
    const rows = balanceRows(['marks'], await playTrials({ tables: ['marks'], seed: 'a', from: 1, matches: 1 }));
    expect(rows.map(({ name }) => name)).toEqual(['none', ...MARK_IDS]);
    expect(rows.map(({ effect }) => effect)).toEqual(rows.map(({ winRate }) => winRate - rows[0].winRate));
    expect(new Set(rows.map(({ measures }) => measures.actions.strike)).size).toBeGreaterThan(2);
  });
});
