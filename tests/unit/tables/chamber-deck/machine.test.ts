import { describe, expect, it } from 'vitest';
import { chamberDeck } from '../../../../src/tables/chamber-deck/table.ts';
import { sitAt } from '../../play/sit-at.ts';
import { position } from './position.ts';

const sit = (setUp) => sitAt(chamberDeck, { state: position(setUp) });

describe('the Chamber Deck statechart', () => {
  it('walks a full round of turns', async () => {
    const { open, clock, viewStates } = await sit();
    open.send({ type: 'play', card: 'steel-nerve' });
    open.send({ type: 'shoot', target: 'opponent' });
    while (clock.hurry());
    expect(viewStates.map(({ states }) => states.join('.'))).toEqual([
      'cardPick',
      'targetPick',
      'resolve.heldBreath',
      'resolve.fired',
      'dealerThink.thinking',
      'dealerThink.showingCard',
      'resolve.heldBreath',
      'resolve.fired',
      'cardPick',
    ]);
    expect(viewStates.map(({ phase }) => phase)).toEqual(viewStates.map(({ states }) => states[0]));
  });

  it('settles a shot at once, but shows only the aim until the breath is over', async () => {
    const { open, clock } = await sit({ load: [1], played: 'steel-nerve' });
    open.send({ type: 'shoot', target: 'opponent' });
    expect(open.game().state.sides.opponent.health).toBe(2);
    expect(open.viewState().view.sides.opponent.health).toBe(3);
    expect(open.viewState().events.at(-1).type).toBe('aimed');
    clock.hurry();
    expect(open.viewState().view.sides.opponent.health).toBe(2);
  });

  it('enables cards and shots only in their phases, and refuses a card that is not in hand', async () => {
    const { open } = await sit();
    const offered = () => open.viewState().moves.map(({ type }) => type);
    open.send({ type: 'shoot', target: 'opponent' });
    open.send({ type: 'play', card: 'cold-read' });
    expect(offered()).toEqual(['play', 'play', 'play']);
    open.send({ type: 'play', card: 'read-tell' });
    open.send({ type: 'play', card: 'steel-nerve' });
    expect(offered()).toEqual(['shoot', 'shoot']);
    open.send({ type: 'shoot', target: 'player' });
    open.send({ type: 'shoot', target: 'player' });
    expect(offered()).toEqual([]);
    expect(open.game().moves).toHaveLength(2);
  });

  it.each([
    [{}, 'cardPick'],
    [{ played: 'read-tell' }, 'targetPick'],
    [{ turn: 'opponent' }, 'dealerThink.thinking'],
    [{ turn: 'opponent', played: 'read-tell' }, 'dealerThink.showingCard'],
    [{ player: { health: 0 } }, 'matchOver'],
  ])('starts from %j in %s', async (setUp, states) => {
    expect((await sit(setUp)).open.viewState().states.join('.')).toBe(states);
  });
});
