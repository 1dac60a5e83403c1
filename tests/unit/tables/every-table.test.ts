import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { initialTransition } from 'xstate';
import { randomStrategy } from '../../../src/play/seats.ts';
import { inputOfStep } from '../../../src/play/table-logic.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import { sitAt } from '../play/sit-at.ts';

const stateNodes = (node) => Object.values(node.states).flatMap((child) => [child, ...stateNodes(child)]);
const transitionsOf = (node) => [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
const nameOf = (transition) =>
  `${transition.source.id} ${transition.eventType || 'always'} #${transitionsOf(transition.source).indexOf(transition)}`;
const setupsOf = ({ choices, defaultSetup }) => [
  defaultSetup,
  ...choices.rules.map((rules) => ({ ...defaultSetup, rules })),
];

const BEYOND_RANDOM_PLAY = { 'poker-rogue': [{ path: Array(15).fill(0), scene: { kind: 'victory' } }] };

/** Openings that only a scenario gives. */
const OPENINGS = {
  'chamber-deck': ({ sides, ...state }) => ({
    ...state,
    sides: { player: { ...sides.player, pocket: null }, opponent: { ...sides.opponent, pocket: null } },
  }),
};

describe.each(TABLES)('$id', (table) => {
  async function playToTheEnd(options) {
    const sitting = await sitAt(table, { player: randomStrategy(), ...options });
    while (sitting.clock.hurry());
    expect(sitting.crashes).toEqual([]);
    expect(table.rules.result(sitting.open.game().state)).not.toBeNull();
    return sitting;
  }
  const gamesIn = ({ open }) => [
    ...new Set(open.recorder.stepsOf(open.actor).map(({ snapshot }) => snapshot.context.game)),
  ];

  /** One for each state that was entered. */
  const contextsIn = ({ open }) =>
    new Map(
      open.recorder.stepsOf(open.actor).map(({ snapshot }) => [JSON.stringify(snapshot.value), snapshot.context]),
    ).values();

  /** Two people make a finished game's moves again. */
  async function replayed({ seed, moves }, opening = {}) {
    const sitting = await sitAt(table, { seed, opponent: 'human', ...opening });
    const { open, clock } = sitting;
    for (;;) {
      while (clock.hurry());
      const move = moves[open.game().moves.length];
      if (!move) return sitting;
      expect(open.viewState().tags).toContain('awaitingMove');
      open.send(move);
      expect(open.game().moves.at(-1)).toBe(move);
    }
  }

  it('takes the same game from two people, and rests wherever it awaits a move', async () => {
    for (const seed of ['a', 'b', 'c']) {
      const whole = await playToTheEnd({ seed });
      const { open } = await replayed(whole.open.game());
      expect([open.game(), open.viewState()]).toEqual([whole.open.game(), whole.open.viewState()]);
    }
  });

  it('goes on from any step in that very state, even from a version 1 trace’s context', async () => {
    const { open } = await playToTheEnd();
    const machine = table.createMachine(table.rules);
    for (const { value, context } of open.recorder.stepsOf(open.actor).map(({ snapshot }) => snapshot)) {
      const { state, eventCount } = context.shown;
      for (const recorded of [context, { game: context.game, shown: { state, eventCount } }]) {
        const [resumed] = initialTransition(machine, inputOfStep(table, { value, context: recorded }));
        expect([resumed.value, resumed.context]).toEqual([value, context]);
      }
    }
  });

  it('takes every transition of its statechart, and so enters every state, in seeded play and resumes', async () => {
    const root = (await sitAt(table)).open.actor.logic.root;
    const untaken = new Set([root, ...stateNodes(root)].flatMap(transitionsOf).map(nameOf));
    const tickOff = ({ open }) => {
      for (const { transitions } of open.recorder.stepsOf(open.actor))
        for (const taken of transitions) untaken.delete(nameOf(taken));
    };
    expect(untaken.size).toBeGreaterThan(5);
    for (const changes of BEYOND_RANDOM_PLAY[table.id] ?? []) {
      const state = { ...(await sitAt(table)).open.game().state, ...changes };
      tickOff(await playToTheEnd({ state }));
      for (const move of table.rules.legalMoves(state)) {
        const sitting = await sitAt(table, { state });
        sitting.open.send(move);
        tickOff(sitting);
      }
    }
    // The first seed forces a card on the Bluff & Blade player, which is rare.
    for (const seed of [44, ...Array(40).keys()]) {
      if (untaken.size === 0) break;
      const dealt = (await sitAt(table, { seed: `${seed}` })).open.game().state;
      const opening = { state: OPENINGS[table.id]?.(dealt) ?? dealt };
      const sitting = await playToTheEnd({ seed: `${seed}`, ...opening });
      tickOff(sitting);
      for (const { game, shown } of contextsIn(sitting)) tickOff(await sitAt(table, { ...game, shown }));
      tickOff(await replayed(sitting.open.game(), opening));
    }
    expect([...untaken]).toEqual([]);
  });

  it('gives the same game when rebuilt from JSON after any move', async () => {
    await fc.assert(
      fc.asyncProperty(fc.string(), fc.constantFrom(...setupsOf(table)), fc.nat(), async (seed, setup, cut) => {
        const whole = await playToTheEnd({ seed, setup });
        const games = gamesIn(whole);
        const resumed = await playToTheEnd(JSON.parse(JSON.stringify(games[cut % games.length])));
        expect(resumed.open.game()).toEqual(whole.open.game());
        expect(resumed.open.viewState()).toEqual(whole.open.viewState());
      }),
      { seed: 2, numRuns: 15 },
    );
  });

  it('names one of its phases in every view state', async () => {
    const { viewStates } = await playToTheEnd();
    expect(viewStates.filter(({ phase }) => !table.phases.includes(phase))).toEqual([]);
  });

  it('does nothing more once closed', async () => {
    const { open, clock, viewStates } = await sitAt(table, { player: randomStrategy() });
    for (let step = 0; step < 3; step++) clock.hurry();
    const shown = viewStates.length;
    open.close();
    expect(clock.hurry()).toBe(false);
    expect(viewStates).toHaveLength(shown);
  });
});
