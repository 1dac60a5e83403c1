// Save as Test: a game's steps as a Vitest file, which tests/saved-test.ts replays.
import type { Chance } from '../play/chance.ts';
import { advance, type Game, newGame } from '../play/game.ts';
import { at, times } from '../play/lists.ts';
import type { GameTypes, Rules } from '../play/rules.ts';
import type { TableContext } from '../play/table-chart.ts';
import { changesBetween, isBranch } from './changes.ts';
import { leavesOf } from './chart.ts';
import type { History } from './history.ts';
import type { Situation } from './subject.ts';

export const SAVED_TESTS = 'tests/unit/saved';
const LINE_WIDTH = 120;
/** More than the ways in which chance can fall in one move of a duel. */
const MAX_TRIES = 100_000;

/** A string literal. Whatever could end it, hide in it or trouble the linter is escaped. */
function quote(text: string): string {
  const escaped = text
    .replace(/['\\]/g, '\\$&')
    .replaceAll('\n', '\\n')
    .replace(/[\p{C}\p{Zl}\p{Zp}]|[^\S ]|\$(?=\{)/gu, (letter) => `\\u{${letter.codePointAt(0)?.toString(16)}}`);
  return `'${escaped}'`;
}

/** Data as source code: on one line if it fits in `room`, or else with a line for each part. */
function literal(value: unknown, indent = '', room = Number.POSITIVE_INFINITY): string {
  if (typeof value === 'string') return quote(value);
  if (!isBranch(value)) return String(value);
  const isList = Array.isArray(value);
  const fields = Object.entries(value)
    .filter(([, inner]) => isList || inner !== undefined)
    .map(([key, inner]) => ({ label: isList ? '' : `${/^[a-z]\w*$/i.test(key) ? key : quote(key)}: `, inner }));
  const parts = fields.map(({ label, inner }) => label + literal(inner)).join(', ');
  const oneLine = isList ? `[${parts}]` : parts ? `{ ${parts} }` : '{}';
  if (oneLine.length <= room) return oneLine;
  const deeper = `${indent}  `;
  const lines = fields.map(
    ({ label, inner }) =>
      `${deeper}${label}${literal(inner, deeper, LINE_WIDTH - deeper.length - label.length - 1)},\n`,
  );
  return `${isList ? '[' : '{'}\n${lines.join('')}${indent}${isList ? ']' : '}'}`;
}

/** A statement of the test that ends in a call with one argument. */
const callWith = (start: string, value: unknown): string =>
  `${start}(${literal(value, '  ', LINE_WIDTH - start.length - 5)});`;

const contextAt = (history: History, index: number): TableContext<GameTypes> =>
  history.context(index) as TableContext<GameTypes>;

const stateAt = (history: History, index: number): string => leavesOf(history.step(index).value).join(', ');

const isSame = (one: unknown, other: unknown): boolean => changesBetween(one, other).length === 0;

/** A position that its seed would deal again is given by the seed. Any other is written out whole. */
function startOf(rules: Rules<GameTypes>, history: History): object {
  const { game, side, shown } = contextAt(history, 0);
  const { seed, match, setup, events } = game;
  const isAllShown = shown.eventCount === events.length && !shown.beat;
  return {
    side: side === 'player' ? undefined : side,
    ...(isSame(newGame(rules, setup, seed, match), game)
      ? { seed, match, setup }
      : { game, shown: isAllShown ? undefined : shown }),
  };
}

/** The helper's call that takes this step. None for a restart that changed nothing. */
function callFor(history: History, index: number): string | undefined {
  const { event, isInternal } = history.step(index);
  const [before, after] = [contextAt(history, index - 1), contextAt(history, index)];
  if (event.type === 'xstate.init') {
    const hasStayed = stateAt(history, index) === stateAt(history, index - 1);
    return hasStayed && isSame(before.shown, after.shown) ? undefined : 'game.reload()';
  }
  const move = after.game.moves[before.game.moves.length];
  if (isInternal && move) return `game.autoMove(${literal(move)})`;
  return isInternal && event.type === 'pauseOver' ? 'game.endPause()' : `game.send(${literal(event)})`;
}

/**
 * The draws that took `before` to `after`, where the seed's would not. A replay has no seed, and its steps hold only
 * what came of each draw, so every way that chance could fall is tried in turn.
 */
function drawsBetween(rules: Rules<GameTypes>, before: Game<GameTypes>, after: Game<GameTypes>): unknown[] | undefined {
  const move = after.moves[before.moves.length];
  if (!move || before.seed !== '' || isSame(advance(rules, before, move), after)) return undefined;
  let choices: number[] = [];
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const draws: { choice: number; options: readonly unknown[] }[] = [];
    const pick: Chance['pick'] = (_label, options) => {
      const choice = choices[draws.length] ?? 0;
      draws.push({ choice, options });
      return at(options, choice);
    };
    if (isSame(advance(rules, before, move, { pick }), after))
      return draws.map(({ options, choice }) => options[choice]);
    const turning = draws.findLastIndex(({ choice, options }) => choice + 1 < options.length);
    if (turning < 0) break;
    choices = draws.slice(0, turning + 1).map(({ choice }, index) => choice + Number(index === turning));
  }
  return undefined;
}

function linesFor(rules: Rules<GameTypes>, history: History, index: number): string[] {
  const { ignored, fault, event } = history.step(index);
  // A seat or a pause threw, and the test replaces both.
  if (event.type.startsWith('xstate.error.')) return [];
  const call = index === 0 ? 'game.state()' : callFor(history, index);
  if (!call) return [];
  if (fault)
    return ['// This step crashed, so the test fails until that is fixed.', `expect(() => ${call}).not.toThrow();`];
  const draws = index > 0 && drawsBetween(rules, contextAt(history, index - 1).game, contextAt(history, index).game);
  return [
    ...(draws ? [callWith('game.setDraws', draws)] : []),
    `expect(${call}).toBe(${quote(stateAt(history, index))});${ignored ? ' // Ignored.' : ''}`,
  ];
}

/** The game's steps up to the one on show. Throws unless their secrets have been revealed. */
export function makeSavedTest(situation: Situation): { name: string; text: string } {
  const { game, tableId, scenario, visiting, isRevealed, trace } = situation;
  if (!isRevealed || trace?.hasSecrets === false) throw new Error('A test needs the game’s secrets.');
  if (!game?.rules) throw new Error('There is no game here that this release could replay.');
  const { history, rules } = game;
  const last = visiting ?? history.length() - 1;
  const state = stateAt(history, last);
  const { shown, side = 'player' } = contextAt(history, last);
  const body = [
    callWith('const game = await startGame', { table: tableId, scenario, ...startOf(rules, history) }),
    ...times(last + 1, (index) => linesFor(rules, history, index)).flat(),
    ...(history.step(last).fault ? [] : [callWith('expect(game.view()).toEqual', rules.view(shown.state, side))]),
  ];
  const text = `// Saved from the inspector. Put it in ${SAVED_TESTS}/, and run \`npx vitest run ${SAVED_TESTS}\`.
import { expect, test } from 'vitest';
import { startGame } from '../../saved-test.ts';

// biome-ignore format: Each step keeps to one line.
test(${quote(`${tableId} reaches ${state} at step ${last + 1}`)}, async () => {
${body.map((line) => `  ${line}\n`).join('')}});
`;
  return { name: `${tableId}-step-${last + 1}.test.ts`, text };
}
