import { describe, expect, it } from 'vitest';
import { pokerRogue } from '../../../../src/tables/poker-rogue/table.ts';
import { sitAt } from '../../play/sit-at.ts';
import { act, CONTINUE, fight, newRun, play, skill, split } from './position.ts';

async function sitAtClash(setUp) {
  const sitting = await sitAt(pokerRogue, { state: fight(setUp) });
  sitting.clock.hurry();
  return sitting;
}

describe('the PokerRogue statechart', () => {
  it('settles a hand at once, then tells it a beat at a time', async () => {
    const { open, clock, viewStates } = await sitAtClash();
    open.send(act('strike'));
    const left = open.game().state.scene.enemyHp;
    expect(left).toBeLessThan(200);
    while (clock.hurry());
    expect(
      viewStates.map(({ states, moves, view: { scene } }) => [
        states.at(-1),
        scene.board.length,
        Boolean(scene.showdown),
        scene.tally.length,
        scene.enemyHp,
        moves.length,
      ]),
    ).toEqual([
      ['deal', 3, false, 0, 200, 0],
      ['choosing', 3, false, 0, 200, 3],
      ['commit', 3, false, 0, 200, 0],
      ['turn', 4, false, 0, 200, 0],
      ['river', 5, false, 0, 200, 0],
      ['showdown', 5, true, 0, 200, 0],
      ['counting', 5, true, 1, 200, 0],
      // A Pair multiplies by 1, which gets no beat of its own.
      ['counting', 5, true, 3, 200, 0],
      ['counting', 5, true, 4, 200, 0],
      ['effect', 5, true, 4, left, 0],
      ['settled', 5, true, 4, left, 1],
    ]);
    expect(new Set(viewStates.map(({ view }) => view.scene.edge)).size).toBe(1);
    expect(open.viewState().view.scene.showdown.hands.player).toEqual({
      name: 'Pair of Aces',
      five: split('AsAhKsJc9h'),
    });
  });

  it('goes straight to the commit after a skill that acts, and stays in the clash after one that does not', async () => {
    const { open } = await sitAtClash({ grit: 2, skills: ['reroll', 'power-raise'], run: { relics: ['third-hand'] } });
    open.send(skill('reroll', { card: 0 }));
    expect(open.viewState()).toMatchObject({ phase: 'clash', view: { scene: { discards: ['As'] } } });
    open.send(skill('power-raise', { action: 'strike' }));
    expect(open.viewState()).toMatchObject({
      states: ['fight', 'resolve', 'commit'],
      view: { scene: { committed: 'strike' } },
    });
  });

  it('waits for the player after an early knock-out, and then deals a hand on credit', async () => {
    const { open, clock } = await sitAtClash({ enemyHp: 1, hand: { number: 1 } });
    open.send(act('strike'));
    while (clock.hurry());
    open.send(CONTINUE);
    while (clock.hurry());
    expect(open.viewState()).toMatchObject({ phase: 'clash', view: { scene: { hand: 2, onCredit: true } } });
  });

  it.each([
    ['map', newRun()],
    ['fight.deal', fight()],
    ['fight.resolve.settled', play(fight(), act('guard'))],
    ['reward', play(fight({ enemyHp: 1 }), act('guard'), CONTINUE)],
    ['runOver', newRun({ scene: { kind: 'over', end: 'fell', by: 'witch' } })],
  ])('resumes in %s', async (states, state) => {
    expect((await sitAt(pokerRogue, { state })).open.viewState().states.join('.')).toBe(states);
  });
});
