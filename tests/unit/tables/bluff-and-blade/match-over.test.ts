import { expect, test } from 'vitest';
import { moveFor } from '../../../../src/tables/bluff-and-blade/rules/actions.ts';
import { view } from '../../../../src/tables/bluff-and-blade/rules/view.ts';
import { bluffAndBlade } from '../../../../src/tables/bluff-and-blade/table.ts';
import { matchOver } from '../../../../src/tables/bluff-and-blade/view/match-over.ts';
import { wordsOf } from '../../../../src/ui/widget.ts';
import { sitAt } from '../../play/sit-at.ts';
import { play, position } from './position.ts';

const ui = { shape: { form: 'tall', width: 390, touch: 44 }, menuButton: {}, record: () => undefined };
const wordsFor = (viewState) => wordsOf(matchOver(viewState, ui, viewState.view.result));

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
  expect(wordsFor(open.viewState())).toContain(words);
});

const hearts = (mine, theirs, attacker = 'player') => ({
  attacker,
  player: { health: mine },
  opponent: { health: theirs },
});

test.each([
  [
    hearts(3, 1),
    'bluff-attack weak-defend',
    'Won with a wooden sword On turn 1, your Bluff Attack passed for real, and took their last heart.',
  ],
  [
    hearts(1, 3, 'opponent'),
    'bluff-attack skip',
    'Beaten by a wooden sword On turn 1, their Bluff Attack passed for real, and took your last heart.',
  ],
  [
    hearts(2, 3),
    'bluff-attack insight-card',
    'They saw through it On turn 1, the Duellist turned your Bluff Attack back, and took your last heart.',
  ],
  [
    hearts(3, 1),
    'attack bluff-defend insight',
    'You called the bluff On turn 1, you exposed their Bluff Defend, and took their last heart.',
  ],
  [
    hearts(3, 2),
    'attack insight-card',
    'You were not bluffing On turn 1, the Duellist called a bluff, but your Attack was real',
  ],
  // The last blow was plain, but it would have been one heart short.
  [
    hearts(3, 2),
    'bluff-attack weak-defend skip attack weak-defend',
    'On turn 1, your Bluff Attack passed for real, and took 1 heart.',
  ],
  // The last blow would have been enough by itself.
  [
    hearts(3, 2),
    'bluff-attack weak-defend skip attack skip',
    'Won by the blade On turn 3, your Attack took their last heart.',
  ],
  // A heart that was saved decides only if it was the last.
  [
    hearts(1, 1, 'opponent'),
    'attack bluff-defend skip attack skip',
    'Saved by a bluff On turn 1, your Bluff Defend was never challenged',
  ],
  [hearts(2, 1, 'opponent'), 'attack bluff-defend skip attack skip', 'Won by the blade On turn 2'],
  [
    hearts(1, 1, 'opponent'),
    'bluff-attack insight weak-defend attack skip',
    'On turn 1, you exposed their Bluff Attack, and saved the heart that won.',
  ],
  // Defend would have stopped it, exposed or not.
  [hearts(1, 1, 'opponent'), 'bluff-attack insight defend skip attack skip', 'Won by the blade On turn 2'],
  // Under Bare Steel it would not have.
  [
    { ...hearts(1, 1, 'opponent'), rules: 'bare-steel' },
    'bluff-attack insight defend skip attack skip',
    'On turn 1, you exposed their Bluff Attack, and saved the heart that won.',
  ],
])('from %j, "%s" is told as: %s', (start, actions, words) => {
  const { state, events } = play(position(start), actions);
  expect(
    wordsFor({ setup: { rules: state.rules, opponent: 'classic' }, view: view(state, 'player'), events }),
  ).toContain(words);
});
