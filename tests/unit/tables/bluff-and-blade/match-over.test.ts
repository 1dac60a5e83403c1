import { expect, test } from 'vitest';
import { moveFor } from '../../../../src/tables/bluff-and-blade/rules/actions.ts';
import { bluffAndBlade } from '../../../../src/tables/bluff-and-blade/table.ts';
import { matchOver } from '../../../../src/tables/bluff-and-blade/view/match-over.ts';
import { wordsOf } from '../../../../src/ui/widget.ts';
import { sitAt } from '../../play/sit-at.ts';
import { position } from './position.ts';

test.each([
  [2, 1, 'You Win A match ends after turn 40, and more hearts wins: you had 2 to their 1.'],
  [1, 3, 'You Lost A match ends after turn 40, and more hearts wins: you had 1 to their 3.'],
  [2, 2, 'A Draw A match ends after turn 40, and you had 2 hearts each.'],
])('a match that runs out of turns at %i hearts to %i says why it ended', async (mine, theirs, words) => {
  const state = position({ turn: 40, player: { health: mine }, opponent: { health: theirs } });
  const { open, clock } = await sitAt(bluffAndBlade, { state, events: [] });
  while (clock.hurry());
  open.send(moveFor('skip'));
  while (clock.hurry());
  const viewState = open.viewState();
  const ui = { shape: { form: 'tall', width: 390, touch: 44 }, menuButton: {} };
  expect(wordsOf(matchOver(viewState, ui, viewState.view.result, viewState.view.review))).toContain(words);
});
