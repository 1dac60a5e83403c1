import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { newGame } from '../../../../src/play/game.ts';
import { times } from '../../../../src/play/lists.ts';
import { otherSide, SIDES } from '../../../../src/play/rules.ts';
import { ACTION_IDS, actionOf, moveFor } from '../../../../src/tables/bluff-and-blade/rules/actions.ts';
import { bluffAndBlade } from '../../../../src/tables/bluff-and-blade/table.ts';
import { play, position, randomMatch } from './position.ts';

const { rules, schemas } = bluffAndBlade;
const healths = ({ sides }) => [sides.player.health, sides.opponent.health];
const legal = (state) => rules.legalMoves(state).map(actionOf).join(' ');
const MATCHES = times(150, (seed) => randomMatch(seed, seed % 2 ? 'bare-steel' : 'standard'));

describe('a clash', () => {
  const ATTACKS = ['attack', 'attack insight', 'bluff-attack', 'bluff-attack insight'];
  it.each([
    ['defend skip', [0, 0, 0, 0]],
    ['defend insight', [0, 0, 0, 0]],
    ['bluff-defend skip', [0, 0, 0, 0]],
    ['bluff-defend insight', [1, 1, 1, 0]],
    ['weak-defend', [1, 1, 1, 0]],
    ['skip', [2, 2, 2, 1]],
  ])('met with %s costs the defender %j', (defence, losses) => {
    const after = ATTACKS.map((attack) => healths(play(position(), `${attack} ${defence}`).state));
    expect(after).toEqual(losses.map((loss) => [3, 3 - loss]));
  });

  it('met with the Insight card reflects a bluff, and blocks nothing of a real Attack', () => {
    expect(healths(play(position(), 'bluff-attack insight-card').state)).toEqual([1, 3]);
    const real = play(position(), 'attack insight-card');
    expect(healths(real.state)).toEqual([3, 1]);
    expect(real.events).toContainEqual({ type: 'revealed', side: 'player', card: 'attack' });
  });
});

describe('Bare Steel', () => {
  const start = () => rules.start({ rules: 'bare-steel', opponent: 'classic', first: 'player' }).state;

  it.each([
    ['defend skip', [1, 1, 1, 0]],
    ['bluff-defend skip', [1, 1, 1, 0]],
    ['bluff-defend insight', [2, 2, 2, 1]],
    ['weak-defend', [2, 2, 2, 1]],
    ['skip', [3, 3, 3, 2]],
  ])('takes from 7 hearts, against %s, %j', (defence, losses) => {
    const attacks = ['attack', 'attack insight', 'bluff-attack', 'bluff-attack insight'];
    const after = attacks.map((attack) => healths(play(start(), `${attack} ${defence}`).state));
    expect(after).toEqual(losses.map((loss) => [7, 7 - loss]));
  });

  it('still reflects 2', () => {
    expect(healths(play(start(), 'bluff-attack insight-card').state)).toEqual([5, 7]);
  });

  it('pays the attacker 3 Will', () => {
    expect(rules.view(play(start(), 'attack defend skip').state, 'opponent').will).toBe(4);
  });
});

describe('Will', () => {
  const will = (state, side) => rules.view(state, side).will;
  const list = (state) => rules.view(state, 'opponent').sides.player.possibleWills;

  it('starts at 3, and only the attacker gains 2, up to 5', () => {
    const { state } = rules.start({ rules: 'standard', opponent: 'classic', first: 'player' });
    expect(SIDES.map((side) => will(state, side))).toEqual([5, 3]);
    expect(SIDES.map((side) => will(play(state, 'skip skip').state, side))).toEqual([5, 5]);
  });

  it.each([
    ['attack', 'player', 2],
    ['bluff-attack', 'player', 3],
    ['attack insight', 'opponent', 4],
    ['attack defend', 'opponent', 3],
    ['attack bluff-defend', 'opponent', 4],
    ['attack defend insight', 'player', 1],
  ])('after %s leaves the %s %i of 5', (actions, side, left) => {
    expect(will(play(position(), actions).state, side)).toBe(left);
  });

  it.each([
    ['attack', [2, 3]],
    ['attack weak-defend attack defend', [0, 1, 2]],
    ['attack weak-defend attack defend skip', [2, 3, 4]],
    ['bluff-attack insight', [3]],
    ['attack insight-card', [2]],
    ['attack defend insight', [1, 2]],
    ['attack weak-defend attack bluff-defend insight', [3, 4]],
  ])('is listed after %s as %j', (actions, wills) => {
    expect(list(play(position(), actions).state)).toEqual(wills);
  });

  it('is always in its list', () => {
    for (const { state } of MATCHES.flat()) expect(list(state)).toContain(will(state, 'player'));
  });
});

describe('what is legal', () => {
  it.each([
    [{}, '', 'attack bluff-attack skip'],
    [{ player: { will: 2 } }, '', 'bluff-attack skip'],
    [{}, 'skip skip', 'attack bluff-attack'],
    [{}, 'skip skip attack weak-defend attack weak-defend', 'attack bluff-attack skip'],
    [{}, 'attack', 'defend bluff-defend weak-defend insight-card insight skip'],
    [{}, 'attack insight', 'defend bluff-defend weak-defend skip'],
    [{ opponent: { will: 1 } }, 'attack', 'bluff-defend weak-defend insight skip'],
    [{ opponent: { will: 0 } }, 'attack', 'weak-defend skip'],
    [{}, 'attack bluff-defend', 'insight skip'],
    [{ player: { will: 3 } }, 'attack defend', 'skip'],
  ])('from %j after "%s" is %s', (setUp, actions, expected) => {
    expect(legal(play(position(setUp), actions).state)).toBe(expected);
  });

  it.each([
    [{}, '', 'defend', 'defender-only'],
    [{}, '', 'insight', 'nothing-to-challenge'],
    [{ player: { will: 2 } }, '', 'attack', 'too-little-will'],
    [{ player: { mustAttack: true } }, '', 'skip', 'must-attack'],
    [{}, 'attack', 'skip', 'not-your-move'],
    [{}, 'bluff-attack defend', 'attack', 'card-played'],
    [{ attacker: 'opponent' }, 'attack', 'attack', 'attacker-only'],
    [{ attacker: 'opponent' }, 'attack insight', 'insight-card', 'insight-used'],
    [{ attacker: 'opponent' }, 'attack insight', 'insight', 'insight-used'],
  ])('from %j after "%s" rules out %s as %s, and it changes nothing', (setUp, actions, action, obstacle) => {
    const { state } = play(position(setUp), actions);
    expect(rules.view(state, 'player').obstacles[action]).toBe(obstacle);
    if (rules.toMove(state) === 'player') expect(rules.apply(state, moveFor(action))).toEqual({ state, events: [] });
  });
});

describe('a match', () => {
  it('ends at 0 health, never below', () => {
    const { state, events } = play(position({ opponent: { health: 1 } }), 'attack skip');
    expect([healths(state), rules.result(state), legal(state)]).toEqual([[3, 0], 'player', '']);
    expect(events.at(-1)).toEqual({ type: 'ended', result: 'player', by: 'knockout' });
  });

  it.each([
    [39, 'skip', null],
    [40, 'skip', 'draw'],
    [40, 'attack weak-defend', 'player'],
    [40, 'bluff-attack insight-card', 'opponent'],
  ])('on turn %i, after %s, has the result %s', (turn, actions, result) => {
    expect(rules.result(play(position({ turn }), actions).state)).toBe(result);
  });

  it('opens on a coin flip', () => {
    const firsts = times(400, (seed) => newGame(rules, bluffAndBlade.defaultSetup, `${seed}`, 1).state.attacker);
    expect(firsts.filter((side) => side === 'player').length / 400).toBeCloseTo(0.5, 1);
  });

  it('gives the rematch to the other side, wherever it stopped', () => {
    for (const steps of MATCHES.slice(0, 10)) {
      for (const { state } of steps) {
        const next = bluffAndBlade.nextSetup({ setup: { opponent: 'master' }, state });
        expect(next).toEqual({ opponent: 'master', first: otherSide(steps[0].state.attacker) });
      }
    }
  });

  it('is laid open turn by turn, once it is over', () => {
    const open = play(position({ opponent: { health: 1 } }), 'bluff-attack bluff-defend skip skip attack').state;
    expect(rules.view(open, 'opponent').review).toBeNull();
    expect(rules.view(play(open, 'weak-defend').state, 'opponent').review).toMatchObject([
      {
        turn: 1,
        attacker: 'player',
        sides: {
          player: { card: 'bluff-attack', revealed: false, openingWill: 5, will: 3 },
          opponent: { card: 'bluff-defend', openingWill: 5, will: 4, health: 1 },
        },
        clash: { damage: 0 },
      },
      { turn: 2, attacker: 'opponent', sides: { opponent: { card: null, will: 5 } }, clash: null },
      { turn: 3, sides: { player: { will: 2 }, opponent: { health: 0 } }, clash: { hurt: 'opponent', damage: 1 } },
    ]);
  });
});

describe('secrets', () => {
  it('change nothing that the other side sees: all that it knows follows from its events', () => {
    for (const side of SIDES) {
      const views = new Map();
      let alike = 0;
      const explore = (state, witnessed, depth) => {
        if (rules.result(state)) return;
        const seen = JSON.stringify([rules.view(state, side), rules.toMove(state)]);
        if (views.has(witnessed)) alike++;
        if (seen !== (views.get(witnessed) ?? seen)) expect.fail(`A secret shows after ${witnessed}`);
        views.set(witnessed, seen);
        for (const move of depth > 0 ? rules.legalMoves(state) : []) {
          const step = rules.apply(state, move);
          explore(step.state, witnessed + JSON.stringify(step.events.map((e) => rules.eventFor(e, side))), depth - 1);
        }
      };
      explore(position({ opponent: { will: 3 } }), '', 7);
      expect(alike).toBeGreaterThan(1000);
    }
  });

  it.each([
    ['player', 'attack defend skip', 'attack bluff-defend skip'],
    ['opponent', 'attack weak-defend', 'bluff-attack weak-defend'],
    ['opponent', 'attack defend skip', 'bluff-attack defend skip'],
  ])('give the %s the same events for "%s" and "%s"', (side, real, bluff) => {
    const witnessed = (actions) =>
      play(position({ player: { will: 3 } }), actions).events.map((event) => rules.eventFor(event, side));
    expect(witnessed(bluff)).toEqual(witnessed(real));
  });
});

describe('the schemas', () => {
  it('take every state, move and event of real matches, whole', () => {
    const stored = (schema, value) => expect(v.parse(schema, JSON.parse(JSON.stringify(value)))).toEqual(value);
    for (const { state, events } of MATCHES.slice(0, 40).flat()) {
      stored(schemas.state, state);
      for (const event of events) stored(schemas.event, event);
    }
    for (const move of ACTION_IDS.map(moveFor)) stored(schemas.move, move);
  });

  it.each([
    [{ player: { will: 4, wills: [5] } }, 'not in the Will list'],
    [{ step: 'defend', player: { will: 2, card: 'attack' } }, 'More Will is spent'],
    [{ step: 'defend' }, 'do not fit the step'],
    [{ step: 'defend', player: { card: 'defend' } }, 'do not fit the step'],
    [{ step: 'resolve', player: { card: 'attack' }, opponent: { card: 'defend' } }, 'do not fit the step'],
    [{ step: 'over' }, 'only then'],
    [{ player: { health: 0 } }, 'only then'],
    [{ step: 'over', player: { health: 0 }, opponent: { health: 0 } }, 'Both sides have fallen'],
    [{ player: { will: 1, mustAttack: true } }, 'no legal move'],
  ])('refuse %j: %s', (setUp, message) => {
    expect(() => v.parse(schemas.state, position(setUp))).toThrow(message);
  });
});
