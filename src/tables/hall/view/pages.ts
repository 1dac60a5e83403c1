import type { LevelGame } from '../../../levels/types.ts';
import type { ViewState } from '../../../play/view-state.ts';
import { buttonRow, centred, dialog, section } from '../../../ui/kit.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { SPACE, TYPE } from '../../../ui/theme.ts';
import { column, type OpenPage, text, type Widget } from '../../../ui/widget.ts';
import { type HallActions, type HallUi, pageOpener } from './hall-ui.ts';
import { livesIn } from './words.ts';

export function menu({ view }: ViewState<LevelGame>, ui: TableUi<LevelGame>, actions: HallActions): Widget[] {
  const { best } = actions.record();
  const startOver = view.ending ? actions.playAgain : pageOpener({ ui }, 'startOver');
  return [
    column({ gap: SPACE.s, semantics: { role: 'group', label: view.title } }, [
      text(view.title, TYPE.body),
      buttonRow(ui.shape, { label: 'Start Over', onPress: startOver }, { label: 'Leave', onPress: actions.leave }),
      text(`If you leave, your place is kept.${best === undefined ? '' : ` Your best score is ${best}.`}`, TYPE.detail),
    ]),
  ];
}

export function startOverPage({ view, ui, actions }: HallUi): OpenPage {
  const stay = pageOpener({ ui }, undefined);
  const lost = `You are at step ${view.step + 1} of ${view.steps.length}, with ${view.purse} in your purse and ${livesIn(view.lives)}.`;
  return {
    onDismiss: stay,
    dialog: dialog(ui.shape, 'Start over?', [
      text('Start over?', centred(TYPE.title), { semantics: { role: 'heading' } }),
      text(`${lost} That will be lost.`, centred(TYPE.body)),
      buttonRow(
        ui.shape,
        { label: 'Keep Playing', onPress: stay },
        { label: 'Start Over', tone: 'danger', needsFreshPress: true, onPress: actions.playAgain },
      ),
    ]),
  };
}

export function howToPlay({ view }: ViewState<LevelGame>): Widget[] {
  const { title, steps, mostLives, debt } = view;
  return [
    section(
      title,
      `There is a lamp for each of its ${steps.length} steps. At each, open a door and play the match behind it. A door shows the table, the opponent, the terms and what a win pays. Press the lamps to see what the later steps pay.`,
    ),
    section(
      'Candles',
      `You begin with ${livesIn(mostLives)}. A lost match snuffs a candle, and with the last it is over. Most steps let you go on after a loss, but some must be won.`,
    ),
    section(
      'The purse',
      `Wins pay into one purse, which is your score at the end.${debt ? ` You owe ${debt}: the empty rings on the IOU show how far short you are.` : ''}`,
    ),
    section(
      'Edges',
      'Before a match, the purse can buy an edge for that match alone. Until you sit down, you can give one back for what you paid.',
    ),
    section(
      'Double or nothing',
      'After some wins you may play again under a harder rule. Win, and the stake is doubled. Lose, and the stake is gone, but no life.',
    ),
    section(
      'Keys',
      '1 and 2 open a door, and 1 to 4 buy an edge. A shows what lies ahead. C goes on, K skips a speech, S sits down and D doubles. M opens the menu, and Space hurries a pause.',
    ),
  ];
}
