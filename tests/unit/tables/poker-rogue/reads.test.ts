import { describe, expect, it } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { times } from '../../../../src/play/lists.ts';
import { FOES } from '../../../../src/tables/poker-rogue/content/foes.ts';
import { FOE_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { READS } from '../../../../src/tables/poker-rogue/content/numbers.ts';
import { DECK } from '../../../../src/tables/poker-rogue/poker/cards.ts';
import { dealNextHand } from '../../../../src/tables/poker-rogue/rules/deal.ts';
import { draftOf } from '../../../../src/tables/poker-rogue/rules/draft.ts';
import { enemyEdgeFrom, intentChances, isStrong } from '../../../../src/tables/poker-rogue/rules/reads.ts';
import { act, fight, play, sceneOf, split } from './position.ts';

const PHASES = FOE_IDS.flatMap((id) => [[id, 1, FOES[id]], ...(FOES[id].second ? [[id, 2, FOES[id].second]] : [])]);

/** Hands dealt one after another. */
function dealt(enemy, count) {
  const draft = draftOf(fight({ enemy, run: { deck: DECK } }), seededChance(enemy));
  return times(count, () => {
    dealNextHand(draft);
    return { ...draft.run.scene.hand, strong: isStrong(draft.run.scene) };
  });
}
const share = (hands, fits) => (100 * hands.filter(fits).length) / hands.length;

describe('bets', () => {
  it.each(PHASES)('%s in phase %i has habits that can all hold at once', (_id, _phase, foe) => {
    for (const strong of [true, false]) expect(Math.min(...intentChances(foe, strong, true))).toBeGreaterThanOrEqual(0);
  });

  it.each(['goblin-maniac', 'knight-nit', 'merry-widow', 'fool-king'])('%s keeps to its stated habits', (id) => {
    const { aggression, cowardice, bluff, tell } = FOES[id];
    const hands = dealt(id, 6000);
    const isNear = (measured, stated) => expect(Math.abs(measured - stated)).toBeLessThan(2.5);
    isNear(
      share(hands, ({ intent }) => intent === 'strike'),
      aggression,
    );
    isNear(
      share(hands, ({ intent }) => intent === 'dodge'),
      cowardice,
    );
    isNear(
      share(
        hands.filter(({ intent }) => intent === 'strike'),
        ({ strong }) => !strong,
      ),
      bluff,
    );
    isNear(
      share(
        hands.filter((hand) => hand.tell),
        ({ strong }) => strong === (tell.means === 'strong'),
      ),
      100 * READS.tellTrue,
    );
  });

  it.each(['knight-nit', 'oracle'])('%s never DODGEs twice running', (id) => {
    expect(
      dealt(id, 1000)
        .map(({ intent }) => intent[0])
        .join(''),
    ).toMatch(/^(?!.*dd).*d/);
  });

  it('leave the Odds as the chance against any hand', () => {
    expect(sceneOf(fight({ enemy: 'clockwork-mechanic', hand: { intent: 'strike', tell: true } })).odds).toBe(
      sceneOf(fight()).odds,
    );
  });
});

describe('a right read', () => {
  const STRONG = { enemyHole: split('Kd2d') };
  const dealt = (hand, action) => 200 - play(fight({ hand }), act(action)).scene.enemyHp;

  it('doubles a STRIKE that beats a weak hand, and no GUARD', () => {
    expect([dealt(STRONG, 'strike'), dealt({}, 'strike'), dealt(STRONG, 'guard'), dealt({}, 'guard')]).toEqual([
      28, 56, 9, 9,
    ]);
    expect(sceneOf(fight()).actions.strike.preview).toMatchObject({ win: 28, against: { strong: 28, weak: 56 } });
  });

  it('spares the hard blows: a strong hand has 40 more Edge than its Odds, and a weak one 40 less', () => {
    const edgeOf = (hand) => play(fight({ hand }), act('guard')).scene.hand.outcome.showdown.enemyEdge;
    expect([edgeOf(STRONG), edgeOf({})]).toEqual([100, 0]);
    expect([enemyEdgeFrom(55, true), enemyEdgeFrom(55, false)]).toEqual([95, 15]);
  });
});

describe('the notebook', () => {
  it('counts each showdown under the bet and the tell, and nothing that stays face down', () => {
    const hand = { intent: 'strike', tell: true };
    const bluffed = play(fight({ hand }), act('guard')).notebook;
    const twice = play(fight({ hand: { enemyHole: split('Kd2d') }, run: { notebook: bluffed } }), act('guard'));
    expect(twice.notebook).toEqual({
      'goblin-maniac': { strike: { strong: 0, weak: 1 }, guard: { strong: 1, weak: 0 }, tell: { strong: 0, weak: 1 } },
    });
    expect(play(fight({ hand }), act('dodge')).notebook).toEqual({});
  });

  it('does not count a pair on the board as the enemy’s own', () => {
    expect(isStrong(fight({ hand: { board: split('KsKh4d3cJc') } }).scene)).toBe(false);
  });
});
