import { describe, expect, it, vi } from 'vitest';
import { actionOf, moveFor } from '../../../../src/tables/bluff-and-blade/rules/actions.ts';
import { bluffAndBlade } from '../../../../src/tables/bluff-and-blade/table.ts';
import { sitAt } from '../../play/sit-at.ts';
import { play, position } from './position.ts';

/** Plays the player's actions against an opponent who plays its own in order, and then waits. */
async function duel(setUp, players, opponents) {
  const script = opponents.split(' ').map(moveFor);
  let hasRunOut = false;
  function choose() {
    hasRunOut = script.length === 0;
    return script.shift() ?? new Promise(() => {});
  }
  const scripted = async () => ({ sees: 'view', choose });
  const table = { ...bluffAndBlade, strategies: { classic: scripted } };
  const sitting = await sitAt(table, { state: position(setUp) });
  const { open, clock, viewStates } = sitting;
  const pauses = vi.spyOn(clock, 'after');
  const runOn = () => {
    while (!hasRunOut && clock.hurry());
  };
  runOn();
  for (const action of players.split(' ').filter(Boolean)) {
    open.send(moveFor(action));
    runOn();
  }
  return {
    ...sitting,
    walk: viewStates.map(({ states }) => states.join('.')),
    pauses: pauses.mock.calls.map(([ms]) => ms),
  };
}

describe('the Bluff & Blade statechart', () => {
  it('shows a turn one beat at a time', async () => {
    const { walk, viewStates } = await duel({}, 'attack insight', 'bluff-defend');
    const beats = viewStates.map(({ view, events }, index) => {
      const { card, health } = view.sides.opponent;
      return [walk[index], events.at(-1).type, card, health];
    });
    expect(beats).toEqual([
      ['attackPick', 'turnBegan', null, 3],
      ['showingMove', 'played', null, 3],
      ['opponentThink', 'played', null, 3],
      ['showingMove', 'played', 'defend', 3],
      ['challengePick', 'played', 'defend', 3],
      ['insight.peering', 'challenged', 'defend', 3],
      ['insight.exposed', 'revealed', 'bluff-defend', 3],
      ['swing', 'revealed', 'bluff-defend', 3],
      ['clash', 'clashed', 'bluff-defend', 2],
      ['newTurn', 'turnBegan', null, 2],
      ['opponentThink', 'turnBegan', null, 2],
    ]);
  });

  it('returns to the defence after the button, with what is left to play', async () => {
    const { walk, open } = await duel({ attacker: 'opponent' }, 'insight', 'attack');
    expect(walk.slice(-4)).toEqual(['defencePick', 'insight.peering', 'insight.genuine', 'defencePick']);
    expect(open.viewState().moves.map(actionOf)).toEqual(['defend', 'bluff-defend', 'weak-defend', 'skip']);
  });

  it('looks and pauses the same for a real card that leaves no Will as for a bluff and a declined button', async () => {
    const setUp = { attacker: 'opponent', opponent: { will: 3 } };
    const [broke, declined] = [
      await duel(setUp, 'defend', 'attack skip'),
      await duel(setUp, 'defend', 'bluff-attack skip'),
    ];
    expect(broke.walk.filter((state) => state === 'opponentThink')).toHaveLength(2);
    expect([broke.viewStates, broke.pauses]).toEqual([declined.viewStates, declined.pauses]);
  });

  it('keeps the secret until the disguise comes off', async () => {
    const before = async (card) => (await duel({ attacker: 'opponent' }, 'insight-card', card)).viewStates.slice(0, 5);
    const real = await before('attack');
    expect(real.at(-1).states).toEqual(['insight', 'peering']);
    expect(await before('bluff-attack')).toEqual(real);
  });

  it.each([
    [{ player: { will: 3 } }, 'attack', 'defend', ['attack', 'defend', 'skip']],
    [{ player: { will: 2, mustAttack: true } }, '', 'weak-defend', ['bluff-attack', 'weak-defend']],
  ])("makes the player's only move from %j", async (setUp, players, opponents, made) => {
    const { walk, open } = await duel(setUp, players, opponents);
    expect(walk).toContain('onlyMove');
    expect(open.game().moves.map(actionOf)).toEqual(made);
  });

  it('takes one move from a double tap, and none that is illegal', async () => {
    const { open } = await sitAt(bluffAndBlade, { state: position() });
    for (const action of ['defend', 'insight', 'skip', 'skip']) open.send(moveFor(action));
    expect(open.game().moves).toEqual([{ type: 'skip' }]);
  });

  it('holds the result and the review back until the last clash has been shown', async () => {
    const { viewStates } = await duel({ opponent: { health: 1 } }, 'attack', 'weak-defend');
    expect(viewStates.slice(-2).map(({ phase, view }) => [phase, view.result, view.review?.length])).toEqual([
      ['clash', null, undefined],
      ['matchOver', 'player', 1],
    ]);
  });

  it.each([
    [{}, 'attack', 'opponentThink'],
    [{}, 'attack defend', 'challengePick'],
    [{ attacker: 'opponent' }, 'attack insight', 'defencePick'],
    [{ turn: 40 }, 'skip', 'matchOver'],
  ])('resumes from %j after "%s" in %s', async (setUp, actions, phase) => {
    const { open } = await sitAt(bluffAndBlade, play(position(setUp), actions));
    expect(open.viewState().phase).toBe(phase);
  });
});
