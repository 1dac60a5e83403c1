import { describe, expect, test } from 'vitest';
import { actionOf } from '../../../../src/tables/bluff-and-blade/rules/actions.ts';
import { sounds } from '../../../../src/tables/bluff-and-blade/view/sounds.ts';
import { bluffAndBladeView as view } from '../../../../src/tables/bluff-and-blade/view/view.ts';
import { TRACKER_SWITCH } from '../../../../src/tables/bluff-and-blade/view/will.ts';
import { shapeOf } from '../../../../src/ui/shape.ts';
import { wordsOf } from '../../../../src/ui/widget.ts';
import { framesOf } from './frames.ts';
import { position } from './position.ts';

const safeArea = { top: 0, right: 0, bottom: 0, left: 0 };
const SHAPES = [
  [320, 568],
  [844, 390],
  [1280, 720],
].map(([width, height]) => shapeOf({ width, height, safeArea }, true));

const hostWith = (changes = {}) => ({
  shape: SHAPES[0],
  isNewcomer: true,
  notices: [],
  menuButton: {},
  switches: {},
  selection: {},
  record: () => undefined,
  ...changes,
});
const within = (widget) => [widget, ...(widget.children ?? []).flatMap(within)];
const labelsOf = (widget) => within(widget).flatMap(({ semantics }) => semantics?.label ?? []);
const controlsOf = (viewState) =>
  within(view.screen(viewState, hostWith()).base).flatMap(({ control }) => control ?? []);

/** All that the player could see, hear or time. Pictures are compared by their ids. */
async function witnessed(state, actions) {
  const { viewStates, times } = await framesOf(state, actions);
  return {
    times,
    screens: viewStates.flatMap((viewState) =>
      SHAPES.map((shape) => JSON.stringify(view.screen(viewState, hostWith({ shape })))),
    ),
    logs: viewStates.map(view.log),
    music: viewStates.map(sounds.musicFor),
    cues: viewStates.at(-1).events.map(sounds.cuesFor),
  };
}

const defending = (opponent = {}) => position({ attacker: 'opponent', opponent });
const holding = (will) => ({ will, wills: [3, 4, 5] });

describe('two games that differ only in a secret look, read, sound and pause alike', () => {
  test.each([
    ['a blocked Bluff Attack', [defending(), 'attack defend skip'], [defending(), 'bluff-attack defend skip']],
    ['a Bluff Attack that hits', [defending(), 'attack weak-defend'], [defending(), 'bluff-attack weak-defend']],
    ['a Bluff Defend', [position(), 'attack defend skip'], [position(), 'attack bluff-defend skip']],
    [
      'the opponent’s Will',
      [position({ opponent: holding(3) }), 'attack defend skip'],
      [position({ opponent: holding(5) }), 'attack defend skip'],
    ],
    [
      'a button declined or not affordable',
      [defending(holding(3)), 'attack defend skip'],
      [defending(holding(5)), 'attack defend skip'],
    ],
  ])('%s', async (_, one, other) => {
    const seen = await witnessed(...one);
    expect(seen.logs.at(-1).length).toBeGreaterThanOrEqual(4);
    expect(await witnessed(...other)).toEqual(seen);
  });

  test('until the very beat in which Insight tears the disguise off', async () => {
    const [real, bluff] = [
      await witnessed(defending(), 'attack insight'),
      await witnessed(defending(), 'bluff-attack insight'),
    ];
    const beat = bluff.logs.findIndex((lines) => lines.at(-1)?.startsWith('Exposed!'));
    expect(bluff.logs[beat - 1].at(-1)).toBe('You use Insight…');
    const parting = beat * SHAPES.length;
    expect(bluff.screens.slice(0, parting)).toEqual(real.screens.slice(0, parting));
    const saysBluff = (screen) => screen.includes('Bluff!');
    expect([bluff.screens[parting - 1], real.screens[parting], bluff.screens[parting]].map(saysBluff)).toEqual([
      false,
      false,
      true,
    ]);
    expect(bluff.cues.at(-1)).not.toEqual(real.cues.at(-1));
  });
});

test('every card and both buttons are always offered, and each that cannot be used says why', async () => {
  const { viewStates } = await framesOf(position({ attacker: 'opponent', player: { will: 2 } }), 'attack insight');
  for (const viewState of viewStates) {
    const moves = controlsOf(viewState).filter(({ move }) => move);
    expect(moves).toHaveLength(8);
    expect(moves.filter(({ disabled }) => !disabled)).toHaveLength(viewState.moves.length);
  }
  expect(viewStates.at(-1).moves.map(actionOf)).toEqual(['bluff-defend', 'weak-defend', 'skip']);
  const reasons = controlsOf(viewStates.at(-1)).flatMap(({ label, disabled }) =>
    disabled ? [[label.split('.')[0], disabled]] : [],
  );
  expect(Object.fromEntries(reasons)).toEqual({
    Attack: 'Only when you attack.',
    'Bluff Attack': 'Only when you attack.',
    Defend: 'Not enough Will. You have 1.',
    'Insight Card': 'You have used Insight this turn.',
    Insight: 'You have used Insight this turn.',
  });
});

test.each([
  [true, undefined, true],
  [false, undefined, false],
  [true, false, false],
  [false, true, true],
])('newcomer %s, switch %s: the tracker shows is %s', async (isNewcomer, chosen, shows) => {
  const { viewStates } = await framesOf(position(), 'bluff-attack defend');
  const { base } = view.screen(viewStates.at(-1), hostWith({ isNewcomer, switches: { [TRACKER_SWITCH]: chosen } }));
  const [hidden, own] = ['Their Will is hidden', 'Your Will is 3 of 5'];
  expect(labelsOf(base).filter((label) => label.includes('Will'))).toEqual(
    shows ? [hidden, 'Their Will may be 3 or 4', own, 'Your Will is seen as 2 or 3'] : [hidden, own],
  );
});

test('the ledger lays out every turn, with each bluff and both true Wills', async () => {
  const start = position({ attacker: 'opponent', opponent: { health: 2 } });
  const { viewStates } = await framesOf(start, 'bluff-attack bluff-defend insight attack insight skip');
  const { dialog } = view.screen(viewStates.at(-1), hostWith({ selection: { page: 'ledger' } }));
  expect(wordsOf(dialog)).toContain('You played 1 bluff, 0 unseen. The Duellist played 1 bluff, 1 unseen.');
  expect(labelsOf(dialog).filter((label) => label.startsWith('Turn'))).toEqual([
    'Turn 1. Duellist: Bluff Attack Will 5, then 2 Never seen Used Insight. You: Bluff Defend Will 5, then 4 Exposed Took 1 damage.',
    'Turn 2. Duellist: Skip Will 2, then 1 Used Insight Took 2 damage. You: Attack Will 5, then 2. This turn decided the match.',
  ]);
});

test('a match that runs out of time level is shown as a draw', async () => {
  const { viewStates } = await framesOf(position({ turn: 40 }), 'skip');
  expect(wordsOf(view.screen(viewStates.at(-1), hostWith()).dialog)).toContain('A Draw');
  expect(view.log(viewStates.at(-1)).at(-1)).toBe('Turn 40 has passed. It is a draw.');
});
