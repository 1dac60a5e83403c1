import { parse } from 'valibot';
import { describe, expect, it } from 'vitest';
import { seededChance } from '../../../../src/play/chance.ts';
import { advance } from '../../../../src/play/game.ts';
import { everyOutcome } from '../../../../src/play/outcomes.ts';
import { chooseMove } from '../../../../src/play/seats.ts';
import { house } from '../../../../src/tables/chamber-deck/opponents/house.ts';
import { perfect, sharp } from '../../../../src/tables/chamber-deck/opponents/solved.ts';
import { RULE_SET_IDS } from '../../../../src/tables/chamber-deck/rules/rule-sets.ts';
import { reviewOf } from '../../../../src/tables/chamber-deck/solver/review.ts';
import { SOLUTIONS } from '../../../../src/tables/chamber-deck/solver/solver.ts';
import { chamberDeck } from '../../../../src/tables/chamber-deck/table.ts';
import { caveatFor, reasonFor } from '../../../../src/tables/chamber-deck/view/solved/words.ts';
import { sitAt } from '../../play/sit-at.ts';
import { position } from './position.ts';

const { rules } = chamberDeck;
const play = (card) => ({ type: 'play', card });
const pocket = (card) => ({ type: 'pocket', card });
const shoot = (target) => ({ type: 'shoot', target });
const PLAY_POCKET = { type: 'playPocket' };
const HAND = ['steel-nerve', 'wild-spin', 'stack-odds'];

function after(setUp, ...moves) {
  let step = { state: position(setUp), events: [] };
  for (const move of moves) {
    const { state, events } = rules.apply(step.state, move, seededChance('pocket'));
    expect(events).not.toEqual([]);
    step = { state, events: [...step.events, ...events] };
  }
  return step;
}
const offered = (...line) => rules.legalMoves(after(...line).state).filter(({ type }) => /pocket/i.test(type));

describe('the rules', () => {
  it('offer either spare card to an empty pocket, once the card is played', () => {
    const empty = { player: { pocket: null } };
    expect(offered(empty)).toEqual([]);
    expect(offered(empty, play('read-tell'))).toEqual([pocket('steel-nerve'), pocket('blood-wager')]);
    expect(offered(empty, play('read-tell'), pocket('blood-wager'))).toEqual([]);
    expect(offered({ opponent: { pocket: null } }, play('read-tell'))).toEqual([]);
  });

  it('let a pocket be played only ahead of the card, and then be filled again', () => {
    const full = { player: { pocket: 'cold-read' } };
    expect(offered(full)).toEqual([PLAY_POCKET]);
    expect(offered(full, play('read-tell'))).toEqual([]);
    expect(rules.legalMoves(after(full, PLAY_POCKET).state).map(({ type }) => type)).toEqual(['play', 'play', 'play']);
    expect(offered(full, PLAY_POCKET, play('read-tell'))).toHaveLength(2);
  });

  it('arm a pocketed wager for one shot', () => {
    const setUp = { player: { pocket: 'blood-wager' } };
    const line = [PLAY_POCKET, play('steel-nerve'), shoot('opponent'), play('read-tell'), shoot('player')];
    const { player, opponent } = after(setUp, ...line).state.sides;
    expect([player.health, player.guard, opponent.health]).toEqual([3, true, 2]);
  });

  it('keep a peek secret while Stack Odds moves its chamber, and disclose it after the shot', () => {
    const setUp = { load: [1], player: { pocket: 'read-tell', hand: HAND } };
    const { state } = after(setUp, PLAY_POCKET, play('stack-odds'));
    expect(rules.view(state, 'player')).toMatchObject({ peek: null, possibleLoads: [[2]] });
    expect(rules.view(state, 'opponent').possibleLoads).toHaveLength(6);
    const fired = after(setUp, PLAY_POCKET, play('stack-odds'), shoot('opponent'));
    expect(rules.view(fired.state, 'opponent').possibleLoads).toEqual([[2]]);
    expect(fired.events).toContainEqual({ type: 'disclosed', slot: 2, live: true });
  });

  it('let a peek outlast a guard, but not a spin', () => {
    const setUp = { load: [1], player: { pocket: 'read-tell', hand: HAND } };
    const seenAfter = (card) => rules.view(after(setUp, PLAY_POCKET, play(card)).state, 'player');
    expect(seenAfter('steel-nerve').peek).toBe('live');
    expect(seenAfter('wild-spin').peek).toBe(null);
    expect(seenAfter('wild-spin').possibleLoads).toHaveLength(6);
  });
});

describe('the dealers', () => {
  const lastHeart = { rules: 'high-stakes', slot: 5, load: [1, 3], possibleLoads: [[1, 3]] };

  it.each(['player', 'opponent'])('find a winning combination as the %s', (turn) => {
    const sides = { player: { health: 1 }, opponent: { health: 1 } };
    sides[turn] = { health: 1, pocket: 'stack-odds', hand: HAND };
    const dealer = perfect(lastHeart);
    let state = position({ ...lastHeart, ...sides, turn });
    while (state.turn === turn && !rules.result(state)) {
      const move = chooseMove(rules, { [turn]: dealer }, state, seededChance('combination'));
      state = rules.apply(state, move, seededChance('combination')).state;
    }
    expect([rules.result(state), state.slot]).toEqual([turn, 6]);
  });

  it('think less of a guard that a pocketed Cold Read will take', () => {
    const guarding = (held) => {
      const view = rules.view(position({ rules: 'three-live', opponent: { pocket: held } }), 'player');
      const [guard, peek] = SOLUTIONS['three-live'].now().rate(view, [play('steel-nerve'), play('read-tell')]);
      return guard.winChance - peek.winChance;
    };
    expect(guarding('cold-read')).toBeLessThan(guarding('wild-spin') - 0.02);
  });

  it('rate a combination as the mean of what the rules let follow it', () => {
    const solution = SOLUTIONS['three-live'].now();
    const best = (state) =>
      Math.max(
        ...solution.rate(rules.view(state, 'player'), rules.legalMoves(state)).map(({ winChance }) => winChance),
      );
    for (const [held, move] of [
      ['read-tell', PLAY_POCKET],
      ['blood-wager', PLAY_POCKET],
      [null, play('wild-spin')],
    ]) {
      const state = position({ rules: 'three-live', player: { pocket: held, hand: HAND } });
      const outcomes = everyOutcome(
        (chance) => rules.apply({ ...state, load: chance.pick('secret', state.possibleLoads) }, move, chance).state,
        ['load'],
      );
      expect(solution.rate(rules.view(state, 'player'), [move])[0].winChance).toBeCloseTo(
        outcomes.reduce((sum, { probability, result }) => sum + probability * best(result), 0),
        9,
      );
    }
  });

  it.each(RULE_SET_IDS)(
    'finish a %s match with pockets and a fourth heart, which can be saved and reviewed',
    (ruleSet) => {
      const setup = { rules: ruleSet, opponent: 'house' };
      const state = position({ rules: ruleSet, player: { pocket: null, health: 4 }, opponent: { pocket: null } });
      const seats = { player: sharp(setup), opponent: house };
      const stages = [{ seed: 'pocket', match: 1, setup, state, moves: [], events: [] }];
      for (let game = stages[0]; !rules.result(game.state); stages.push(game)) {
        game = advance(rules, game, chooseMove(rules, seats, game.state, seededChance(stages.length)));
        expect(parse(chamberDeck.schemas.state, JSON.parse(JSON.stringify(game.state)))).toEqual(game.state);
      }
      const { moves, events } = stages.at(-1);
      expect(new Set(events.filter(({ fromPocket }) => fromPocket).map(({ side }) => side)).size).toBe(2);
      const turns = reviewOf(SOLUTIONS[ruleSet].now(), stages);
      expect(turns).toHaveLength(moves.filter(({ type }) => type === 'shoot').length);
      for (const decision of turns.flatMap(({ decisions }) => decisions))
        expect(reasonFor(decision)).toMatch(/^[A-Z][^.]+\.$/);
      expect(caveatFor(state)).toContain('estimates');
    },
  );
});

it('the statechart takes a person’s pocket at once, and pauses on each of the dealer’s cards', async () => {
  const state = position({ player: { pocket: 'cold-read' }, opponent: { pocket: 'cold-read' } });
  const { open, clock, viewStates } = await sitAt(chamberDeck, { state });
  for (const move of [PLAY_POCKET, play('read-tell'), pocket('blood-wager'), shoot('opponent')]) open.send(move);
  while (clock.hurry());
  expect(viewStates.map(({ states }) => states.at(-1)).join(' ')).toBe(
    'cardPick cardPick targetPick targetPick heldBreath fired thinking showingPocket showingCard showingCard heldBreath fired cardPick',
  );
});
