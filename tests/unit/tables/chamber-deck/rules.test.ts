import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { SLOT_NUMBERS, slotKnowledge } from '../../../../src/tables/chamber-deck/rules/drum.ts';
import { chamberRules as rules } from '../../../../src/tables/chamber-deck/rules/rules.ts';
import { stateSchema } from '../../../../src/tables/chamber-deck/rules/types.ts';
import { scripted } from '../../play/scripted-chance.ts';
import { position } from './position.ts';

function play(card, setUp = {}, draws = {}) {
  const before = position({ ...setUp, player: { ...setUp.player, hand: [card] } });
  return rules.apply(before, { type: 'play', card }, scripted(draws));
}
const shoot = (target, setUp = {}, draws = {}) =>
  rules.apply(position({ played: 'read-tell', ...setUp }), { type: 'shoot', target }, scripted(draws));
const known = (state, side = 'player') =>
  SLOT_NUMBERS.map(
    (slot) => ({ live: 'L', blank: '-', unknown: '?' })[slotKnowledge(rules.view(state, side).possibleLoads, slot)],
  ).join('');

describe('a new match', () => {
  it.each([
    ['standard', 1, 6],
    ['high-stakes', 2, 15],
    ['three-live', 3, 20],
  ])('under %s rules loads %i of 6 slots', (ruleSet, liveRounds, loads) => {
    const { state } = rules.start({ rules: ruleSet, opponent: 'house' }, seededChance('start'));
    expect(state).toMatchObject({ round: 1, slot: 1, turn: 'player', played: null });
    expect(state.sides).toMatchObject({ player: { health: 3, guard: false }, opponent: { health: 3, guard: false } });
    expect(state.load).toHaveLength(liveRounds);
    expect(state.possibleLoads).toHaveLength(loads);
  });
});

describe('cards', () => {
  it('Read Tell shows the slot about to fire, to its player alone, until the shot', () => {
    const { state, events } = play('read-tell', { load: [1] });
    expect(rules.view(state, 'player').peek).toBe('live');
    expect(known(state)).toBe('L-----');
    expect(rules.view(state, 'opponent').peek).toBeNull();
    expect(known(state, 'opponent')).toBe('??????');
    expect(rules.eventFor(events[0], 'player').foundLive).toBe(true);
    expect(rules.eventFor(events[0], 'opponent')).toEqual({ type: 'played', side: 'player', card: 'read-tell' });
    expect(rules.view(play('read-tell').state, 'player').peek).toBe('blank');
    expect(rules.view(shoot('opponent').state, 'player').peek).toBeNull();
  });

  it('Steel Nerve sets a guard, which does not stack', () => {
    expect(play('steel-nerve').state.sides.player.guard).toBe(true);
    expect(play('steel-nerve', { player: { guard: true } }).state.sides.player.guard).toBe(true);
  });

  it('Wild Spin redraws the load and the slot, forgets what was known and keeps the round', () => {
    const { state } = play('wild-spin', { slot: 5, load: [6], possibleLoads: [[5], [6]] }, { load: [3], slot: 1 });
    expect(state).toMatchObject({ load: [3], slot: 1, round: 1 });
    expect(known(state)).toBe('??????');
  });

  it('Stack Odds moves every live round one slot, wrapping from 6 to 1', () => {
    expect(play('stack-odds', { load: [6] }).state).toMatchObject({ load: [1], round: 1 });
    expect(play('stack-odds', { rules: 'high-stakes', load: [2, 6] }).state.load).toEqual([1, 3]);
  });

  it('Stack Odds straight after a live shot makes the next slot certainly live', () => {
    const { slot, load, possibleLoads } = shoot('opponent', { load: [1] }).state;
    expect(known(play('stack-odds', { slot, load, possibleLoads }).state)).toBe('-L----');
  });

  it.each([
    [false, true, true, true],
    [true, true, true, true],
    [true, false, true, false],
    [false, false, false, false],
  ])('Cold Read with own guard %s and theirs %s', (mine, theirs, mineAfter, stole) => {
    const { state, events } = play('cold-read', { player: { guard: mine }, opponent: { guard: theirs } });
    expect([state.sides.player.guard, state.sides.opponent.guard, events[0].stole]).toEqual([mineAfter, false, stole]);
  });
});

describe('shots', () => {
  const LIVE = { standard: [1], 'high-stakes': [1, 2] };
  const BLANK = { standard: [6], 'high-stakes': [5, 6] };

  it.each([
    // rules, live, wager, guard -> health, guard
    ['standard', true, false, false, 2, false],
    ['standard', true, false, true, 3, false],
    ['standard', true, true, false, 2, false],
    ['standard', true, true, true, 3, false],
    ['standard', false, false, true, 3, true],
    ['standard', false, true, false, 2, false],
    ['standard', false, true, true, 2, true],
    ['high-stakes', false, true, true, 3, false],
    ['high-stakes', false, true, false, 2, false],
    ['high-stakes', false, false, true, 3, true],
  ])('%s, live %s, wager %s, guard %s: health %i, guard %s', (ruleSet, live, wager, guard, health, guardAfter) => {
    for (const target of ['player', 'opponent']) {
      const load = (live ? LIVE : BLANK)[ruleSet];
      const { state } = shoot(target, {
        rules: ruleSet,
        load,
        played: wager ? 'blood-wager' : 'read-tell',
        [target]: { guard },
      });
      expect(state.sides[target]).toMatchObject({ health, guard: guardAfter });
      expect(state.sides[target === 'player' ? 'opponent' : 'player'].health).toBe(3);
      expect(state).toMatchObject({ played: null, slot: 2 });
    }
  });

  it.each([
    ['standard', 'player', false, 'opponent'],
    ['high-stakes', 'player', false, 'player'],
    ['high-stakes', 'player', true, 'opponent'],
    ['high-stakes', 'opponent', false, 'opponent'],
  ])('%s, at %s, live %s: the turn goes to %s', (ruleSet, target, live, turn) => {
    expect(shoot(target, { rules: ruleSet, load: (live ? LIVE : BLANK)[ruleSet] }).state.turn).toBe(turn);
  });

  it('High Stakes keeps the turn when wagered and across a reload, with a fresh hand', () => {
    const hand = ['wild-spin', 'stack-odds', 'cold-read'];
    const { state } = shoot('player', { rules: 'high-stakes', slot: 6, load: [1, 2], played: 'blood-wager' }, { hand });
    expect(state).toMatchObject({ turn: 'player', round: 2, sides: { player: { health: 2, hand } } });
  });

  it('reloads only on passing slot 6, and a guard survives it', () => {
    expect(shoot('opponent', { slot: 5, load: [2] }, { load: [4] }).state).toMatchObject({ round: 1, load: [2] });
    const { state } = shoot('opponent', { slot: 6, load: [2], player: { guard: true } }, { load: [4] });
    expect(state).toMatchObject({ round: 2, slot: 1, load: [4], sides: { player: { guard: true } } });
    expect(known(state)).toBe('??????');
  });

  it('ends the match at zero health', () => {
    const { state, events } = shoot('player', { load: [1], player: { health: 1 } });
    expect([rules.result(state), rules.toMove(state), rules.legalMoves(state)]).toEqual(['opponent', null, []]);
    expect(events.at(-1)).toEqual({ type: 'ended', winner: 'opponent' });
  });
});

describe('any seeded match', () => {
  const everyPosition = (check) =>
    fc.assert(
      fc.property(fc.string(), fc.constantFrom('standard', 'high-stakes', 'three-live'), (seed, ruleSet) => {
        const chance = seededChance(seed);
        let { state } = rules.start({ rules: ruleSet, opponent: 'house' }, chance);
        while (rules.toMove(state)) {
          check(state);
          state = rules.apply(state, chance.pick('move', rules.legalMoves(state)), chance).state;
        }
      }),
      { seed: 1, numRuns: 60 },
    );

  it('stays valid, with the true load among the possible ones', () => {
    everyPosition((state) => expect(v.parse(stateSchema, JSON.parse(JSON.stringify(state)))).toEqual(state));
  });

  it('is unchanged by an illegal move', () => {
    everyPosition((state) => {
      const move = state.played ? { type: 'play', card: state.played } : { type: 'shoot', target: 'player' };
      const step = rules.apply(state, move, scripted());
      expect(step.state).toBe(state);
      expect(step.events).toEqual([]);
    });
  });

  it("shows the player the same view whatever the load and the dealer's hand", () => {
    everyPosition((state) => {
      const seen = rules.view(state, 'player');
      const opponent = { ...state.sides.opponent, hand: [] };
      for (const load of seen.possibleLoads) {
        expect(rules.view({ ...state, load, sides: { ...state.sides, opponent } }, 'player')).toEqual(seen);
      }
    });
  });
});
